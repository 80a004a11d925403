--TEST--
SimpleXML reads and changes a document, and XMLWriter writes one
--FILE--
<?php
$x = simplexml_load_string('<set xmlns:p="urn:p" z="1" a="é &amp;"><!-- c --><rule ref="A"><n>5</n><e/></rule><rule ref="B">t<![CDATA[<u>]]></rule><p:q p:k="v">w</p:q><f>1.5</f></set>');
var_dump($x->getName(), count($x), count($x->rule), (string) $x->rule[1], (int) $x->rule->n, (float) $x->f, "$x[a]", $x->rule[2], $x['no'], $x->no->no);
var_dump(isset($x->rule), isset($x->no), isset($x->no->no), isset($x['z']), isset($x->rule[1]['no']), (bool) $x->no, (bool) $x->rule, $x->rule->n == 5, $x['z'] == '1');
foreach ($x as $name => $child) echo $name, ' ', $child['ref'], "\n";
foreach ($x->attributes() as $name => $value) echo "$name=$value\n";
echo $x->children('p', true)->q, $x->children('urn:p')->q->attributes('urn:p')->k, "\n";
echo json_encode($x), "\n";
print_r($x->rule[0]);
$x['new'] = '"<'; $x->f = 'a&b'; $x->deep->er = 1; unset($x->rule[0]->e, $x['z']);
echo $x->asXML(), $x->rule->asXML(), "\n";
libxml_use_internal_errors(true);
var_dump(simplexml_load_string("<a>\n<b></a>"), libxml_get_errors()[0]->line);

$w = new XMLWriter;
$w->openMemory();
$w->setIndent(true);
$w->startDocument('1.0', 'UTF-8');
$w->startElement('a');
$w->writeAttribute('k', "é\"<\n");
$w->writeElement('b', '"1 < 2"');
$w->writeElement('c');
$w->writeComment('note');
$w->startElement('d');
$w->writeCdata('<raw>');
$w->endElement();
$w->startElement('e');
$w->fullEndElement();
$w->endDocument();
echo $w->flush();
try { $w->startElement('1 bad'); } catch (ValueError $e) { echo $e->getMessage(), "\n"; }
--EXPECT--
string(3) "set"
int(3)
int(2)
string(4) "t<u>"
int(5)
float(1.5)
string(4) "é &"
NULL
NULL
NULL
bool(true)
bool(false)
bool(false)
bool(true)
bool(false)
bool(false)
bool(true)
bool(true)
bool(true)
rule A
rule B
f 
z=1
a=é &
wv
{"@attributes":{"z":"1","a":"\u00e9 &"},"comment":{},"rule":[{"@attributes":{"ref":"A"},"n":"5","e":{}},"t<u>"],"f":"1.5"}
SimpleXMLElement Object
(
    [@attributes] => Array
        (
            [ref] => A
        )

    [n] => 5
    [e] => SimpleXMLElement Object
        (
        )

)
<?xml version="1.0"?>
<set xmlns:p="urn:p" a="&#xE9; &amp;" new="&quot;&lt;"><!-- c --><rule ref="A"><n>5</n></rule><rule ref="B">t<![CDATA[<u>]]></rule><p:q p:k="v">w</p:q><f>a&amp;b</f><deep><er>1</er></deep></set>
<rule ref="A"><n>5</n></rule>
bool(false)
int(2)
<?xml version="1.0" encoding="UTF-8"?>
<a k="é&quot;&lt;&#10;">
 <b>&quot;1 &lt; 2&quot;</b>
 <c/>
 <!--note-->
 <d><![CDATA[<raw>]]></d>
 <e></e>
</a>
XMLWriter::startElement(): Argument #2 must be a valid element name, "1 bad" given
