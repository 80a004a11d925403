--TEST--
A document without a document element fails validation
--FILE--
<?php
libxml_use_internal_errors(true);
$document = new DOMDocument();
var_dump($document->loadXML('<a><b></a>'));
var_dump($document->schemaValidateSource('<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema"><xs:element name="a"/></xs:schema>'));
foreach (libxml_get_errors() as $error) echo $error->code, ' ', $error->message;
libxml_clear_errors();
var_dump($document->relaxNGValidateSource('<element name="a" xmlns="http://relaxng.org/ns/structure/1.0"><empty/></element>'));
var_dump(libxml_get_last_error()->code);
var_dump($document->validate());
--EXPECT--
bool(false)
bool(false)
76 Opening and ending tag mismatch: b line 1 and a
1872 The document has no document element.
bool(false)
int(22)
bool(false)
