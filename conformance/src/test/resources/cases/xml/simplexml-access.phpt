--TEST--
SimpleXMLElement reads and writes the tree that DOM shares
--FILE--
<?php
$xml = new SimpleXMLElement('<r xmlns:p="urn:p" n="2"><a>1</a><a k="v">2.5</a><p:b p:k="w">x</p:b><c><d/></c><e>0</e></r>');
echo json_encode($xml), "\n";
echo json_encode([$xml->a[1] * $xml['n'], (int) $xml->a, count($xml->a), $xml->count(), isset($xml->missing), empty($xml->e), $xml->missing ?? 'default',
    (string) $xml->children('urn:p')->b->attributes('p', true)->k, $xml->c->children()->getName(), $xml->getNamespaces(true), $xml->getDocNamespaces()]), "\n";
$xml->registerXPathNamespace('q', 'urn:p');
echo implode(' ', $xml->xpath('//q:b | //a/@k | //e/text()')), "\n";
$xml->a[2] = '<3>';
$xml->f->g = true;
$xml->c['m'] = 1;
unset($xml->a[0], $xml['n'], $xml->e);
$xml->addChild('h', 'x &amp; y', 'urn:h')->addAttribute('p:i', 'é', 'urn:p');
dom_import_simplexml($xml->c)->append('from DOM');
echo $xml->asXML(), simplexml_import_dom(dom_import_simplexml($xml)->lastChild)->saveXML(), "\n";
echo Dom\import_simplexml(simplexml_load_string('<m xmlns="urn:m"/>'))->namespaceURI, "\n";
print_r($xml->c->__debugInfo());
$iterator = new SimpleXMLIterator('<r><a><b>1</b></a><c>2</c></r>');
for ($iterator->rewind(); $iterator->valid(); $iterator->next())
    echo $iterator->key(), '=', $iterator->current(), ' ', $iterator->hasChildren() ? $iterator->getChildren()->asXML() : 'leaf', "\n";
--EXPECT--
{"@attributes":{"n":"2"},"a":["1","2.5"],"c":{"d":{}},"e":"0"}
[5,1,2,4,false,true,"default","w","d",{"p":"urn:p"},{"p":"urn:p"}]
v x 0
<?xml version="1.0"?>
<r xmlns:p="urn:p"><a k="v">2.5</a><p:b p:k="w">x</p:b><c m="1"><d/>from DOM</c><a>&lt;3&gt;</a><f><g>1</g></f><h xmlns="urn:h" p:i="&#xE9;">x &amp; y</h></r>
<h xmlns="urn:h" p:i="é">x &amp; y</h>
urn:m
Array
(
    [@attributes] => Array
        (
            [m] => 1
        )

    [d] => SimpleXMLElement Object
        (
        )

)
a= <a><b>1</b></a>
c=2 leaf
