--TEST--
DOMDocument creates, imports, formats and saves nodes
--FILE--
<?php
$document = new DOMDocument('1.0', 'UTF-8');
$root = $document->appendChild($document->createElementNS('urn:a', 'a:root'));
$root->append($document->createElement('item', 'x &amp; y'), $document->createComment('note'),
    $document->createProcessingInstruction('target', 'data'));
$root->appendChild($document->createElement('text'))->append($document->createTextNode('<&>'),
    $document->createCDATASection('a]]>b'), $document->createEntityReference('nbsp'));
$root->setAttributeNode($document->createAttribute('plain'));
$root->setAttributeNodeNS($document->createAttributeNS('urn:b', 'b:name'));
$fragment = $document->createDocumentFragment();
$fragment->appendXML('<one/><two xmlns="urn:c"><three/></two>');
$fragment->append('tail');
$fragment->prepend('head');
$root->insertBefore($document->createElement('container'), $root->firstChild)->appendChild($fragment);
$fragment->replaceChildren();
$document->formatOutput = true;
echo $document->saveXML(), $document->saveXML($root->lastChild, LIBXML_NOEMPTYTAG), "\n";

$other = (new DOMImplementation)->createDocument(null, 'other', (new DOMImplementation)->createDocumentType('other', 'p', 's'));
$other->documentElement->appendChild($other->importNode($document->getElementsByTagNameNS('urn:c', 'three')[0]));
$other->documentElement->appendChild($other->adoptNode($document->getElementsByTagName('item')->item(0)));
foreach ([new DOMElement('e', 'v'), new DOMComment('c'), new DOMText('t'), new DOMText('u'), new DOMCdataSection('c'), new DOMEntityReference('nbsp'),
    new DOMProcessingInstruction('p', 'd'), new DOMAttr('n', 'v')] as $node) $other->documentElement->appendChild($node);
$other->normalizeDocument();
$other->prepend($other->createComment('first'));
$other->append($other->createComment('last'));
$path = tempnam(sys_get_temp_dir(), 'é');
echo $other->save($path), "\n";
$other->replaceChildren();
$other->load($path, LIBXML_NOWARNING);
echo $other->saveXML(), $other->documentElement->childNodes->count(), "\n";
unlink($path);
var_dump($other->implementation->hasFeature('XML', '2.0'), $other->isSupported('Core', '3.0'), (new DOMDocumentFragment)->ownerDocument);

class Item extends DOMElement { public function describe() { return "item $this->tagName"; } }
$other->registerNodeClass(DOMElement::class, Item::class);
echo $other->documentElement->describe(), "\n";
--EXPECT--
<?xml version="1.0" encoding="UTF-8"?>
<a:root xmlns:a="urn:a" xmlns:b="urn:b" plain="" b:name="">
  <container>head<one/><two xmlns="urn:c"><three/></two>tail</container>
  <item>x &amp; y</item>
  <!--note-->
  <?target data?>
  <text>&lt;&amp;&gt;<![CDATA[a]]]]><![CDATA[>b]]>&nbsp;</text>
</a:root>
<text>&lt;&amp;&gt;<![CDATA[a]]]]><![CDATA[>b]]>&nbsp;</text>
189
<?xml version="1.0"?>
<!--first-->
<!DOCTYPE other PUBLIC "p" "s">
<other n="v"><three xmlns="urn:c"/><item>x &amp; y</item><e>v</e><!--c-->tu<![CDATA[c]]>&nbsp;<?p d?></other>
<!--last-->
8
bool(true)
bool(false)
NULL
item other
