--TEST--
XMLWriter's methods and functions write every construct
--FILE--
<?php
$steps = [['setIndent', true], ['setIndentString', '  '], ['startDocument', '1.0', 'ISO-8859-1', 'yes'], ['startDtd', 'r', 'p', 's'],
    ['writeDtdElement', 'r', 'ANY'], ['startDtdElement', 'a'], ['text', 'EMPTY'], ['endDtdElement'], ['writeDtdAttlist', 'r', 'a CDATA #IMPLIED'],
    ['startDtdAttlist', 'a'], ['text', 'b ID #IMPLIED'], ['endDtdAttlist'], ['writeDtdEntity', 'e', 'v'], ['writeDtdEntity', 'f', '', false, 'p', 's', 'n'],
    ['startDtdEntity', 'g', true], ['text', 'w'], ['endDtdEntity'], ['endDtd'], ['writeDtd', 'second'], ['startElementNs', 'p', 'r', 'urn:p'],
    ['writeAttribute', 'a', "\"é\n"], ['writeAttributeNs', 'q', 'b', 'urn:q', '1'], ['startAttribute', 'c'], ['text', '<'], ['endAttribute'],
    ['startAttributeNs', 'q', 'd', 'urn:q'], ['writeElement', 'e', 'é€"&'], ['writeElementNs', null, 'f', 'urn:f'], ['writeAttribute', 'late', '1'],
    ['startElement', 'g'], ['fullEndElement'], ['writeComment', 'c'], ['startComment'], ['text', '<'], ['endComment'], ['writePi', 't', 'd'], ['startPi', 'u'],
    ['endPi'], ['startElement', 'h'], ['writeCdata', '<'], ['startCdata'], ['endCdata'], ['writeRaw', '<i/>'], ['endElement'], ['endDocument']];
$object = XMLWriter::toMemory();
$resource = xmlwriter_open_memory();
foreach ($steps as $step) {
    $method = array_shift($step);
    $function = 'xmlwriter_' . strtolower(preg_replace('/[A-Z]/', '_$0', $method));
    if (!($object->$method(...$step) & $function($resource, ...$step))) echo "$method failed\n";
}
echo addcslashes($object->outputMemory(false), "\177..\377");
var_dump(xmlwriter_output_memory($resource, false) === $object->flush(), strlen(xmlwriter_flush($resource)), $object->outputMemory());

$path = tempnam(sys_get_temp_dir(), 'xml');
foreach ([fn () => XMLWriter::toUri($path), fn () => xmlwriter_open_uri($path), fn () => XMLWriter::toStream(fopen($path, 'w')),
    function () use ($path) { $writer = new XMLWriter; $writer->openMemory(); $writer->openUri($path); return $writer; }] as $index => $open) {
    $open()->writeElement("written-when-freed-$index");
    echo file_get_contents($path), "\n";
}
unlink($path);
--EXPECT--
writeAttribute failed
<?xml version="1.0" encoding="ISO-8859-1" standalone="yes"?>
<!DOCTYPE r
PUBLIC "p"
       "s" [
  <!ELEMENT r ANY>
  <!ELEMENT a EMPTY>
  <!ATTLIST r a CDATA #IMPLIED>
  <!ATTLIST a b ID #IMPLIED>
  <!ENTITY e "v">
  <!ENTITY f PUBLIC "p" "s" NDATA n>
  <!ENTITY % g "w">
]>
<!DOCTYPE second>
<p:r a="&quot;\351&#10;" q:b="1" c="&lt;" q:d="" xmlns:q="urn:q" xmlns:p="urn:p">
  <e>\351&#8364;&quot;&amp;</e>
  <f xmlns="urn:f"/>
  <g></g>
  <!--c-->
  <!--<-->
<?t d?>
<?u?>
  <h><![CDATA[<]]><![CDATA[]]><i/></h>
</p:r>
bool(true)
int(515)
string(0) ""
<written-when-freed-0/>
<written-when-freed-1/>
<written-when-freed-2/>
<written-when-freed-3/>
