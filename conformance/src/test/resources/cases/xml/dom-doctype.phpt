--TEST--
A document type keeps its declarations and entity references
--FILE--
<?php
$document = new DOMDocument;
$document->loadXML('<!DOCTYPE a [<!NOTATION n SYSTEM "x"><!-- c --><!ELEMENT a (b,(c|d)*,e?)+><!ELEMENT b (#PCDATA|c)*>
    <!ATTLIST a x CDATA "d" y (p|q) #IMPLIED z ID #REQUIRED><!ENTITY f "w"><!ENTITY e \'v"<c/>\'>]><a z="key" y="&f;&lt;">1&e;2</a>');
echo $document->saveXML(), $document->documentElement->textContent, ' ', $document->getElementById('key')->nodeName, "\n";
echo $document->doctype->entities->getNamedItem('e')->lastChild->nodeName, ' ', $document->doctype->notations[0]->systemId, "\n";
$document->substituteEntities = true;
$document->loadXML($document->saveXML());
echo $document->saveXML($document->documentElement), "\n";
--EXPECT--
<?xml version="1.0"?>
<!DOCTYPE a [
<!NOTATION n SYSTEM "x" >
<!-- c --><!ELEMENT a (b , (c | d)* , e?)+>
<!ELEMENT b (#PCDATA | c)*>
<!ATTLIST a x CDATA "d">
<!ATTLIST a y (p | q) #IMPLIED>
<!ATTLIST a z ID #REQUIRED>
<!ENTITY f "w">
<!ENTITY e 'v"<c/>'>
]>
<a z="key" y="&f;&lt;">1&e;2</a>
1v"2 a
c x
<a z="key" y="w&lt;">1v"<c/>2</a>
