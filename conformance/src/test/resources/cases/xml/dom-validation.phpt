--TEST--
Documents are validated against XML Schema, RELAX NG and a DTD, and XInclude is applied
--FILE--
<?php
libxml_use_internal_errors(true);
$directory = sys_get_temp_dir() . '/xml schemas é ' . getmypid();
mkdir($directory);
file_put_contents("$directory/types.xsd", '<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema"><xs:simpleType name="choice">
    <xs:restriction base="xs:string"><xs:enumeration value="x"/><xs:enumeration value="y"/></xs:restriction></xs:simpleType></xs:schema>');
file_put_contents("$directory/main.xsd", '<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema"><xs:include schemaLocation="types.xsd"/>
    <xs:element name="a"><xs:complexType><xs:sequence><xs:element name="b" type="xs:integer"/><xs:element name="c" minOccurs="0"/></xs:sequence>
    <xs:attribute name="r" use="required"/><xs:attribute name="n" type="xs:boolean" default="true"/><xs:attribute name="e" type="choice"/>
    </xs:complexType></xs:element></xs:schema>');
$grammar = '<element name="a" xmlns="http://relaxng.org/ns/structure/1.0"><attribute name="r"/><element name="b"><text/></element></element>';
file_put_contents("$directory/main.rng", $grammar);
$document = new DOMDocument;
foreach (['<a r="" n="z" e="k"><b>x</b><d/></a>', '<a r="" q="1"/>', '<a><b>1</b><c/><c/></a>', '<z/>', '<a r=""><b>1</b></a>'] as $xml) {
    $document->loadXML($xml);
    var_dump($document->schemaValidate("$directory/main.xsd"));
    foreach (libxml_get_errors() as $error) echo "    $error->code $error->line $error->message";
    echo json_encode([$document->relaxNGValidate("$directory/main.rng"), $document->relaxNGValidateSource($grammar)]), "\n";
    libxml_clear_errors();
}
$modern = Dom\XMLDocument::createFromString($xml);
$include = '<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema"><xs:include schemaLocation="file://'
    . implode('/', array_map(rawurlencode(...), explode('/', $directory))) . '/main.xsd"/></xs:schema>';
var_dump($document->schemaValidateSource($include, LIBXML_SCHEMA_CREATE), $document->documentElement->getAttribute('n'));
echo json_encode([$modern->schemaValidate("$directory/main.xsd"), $modern->schemaValidateSource($include),
    $modern->relaxNgValidate("$directory/main.rng"), $modern->relaxNgValidateSource($grammar)]), "\n";

foreach (['setSchema' => "$directory/main.xsd", 'setRelaxNGSchema' => "$directory/main.rng", 'setRelaxNGSchemaSource' => $grammar] as $method => $schema) {
    foreach ([$xml, '<a/>'] as $source) {
        $reader = XMLReader::fromString($source);
        $reader->$method($schema);
        while ($reader->read());
        echo $method, ' ', var_export($reader->isValid(), true), "\n";
    }
}

foreach (['<a r=""><b/></a>', '<a><b/></a>', '<a r=""/>'] as $content) {
    $xml = '<!DOCTYPE a [<!ELEMENT a (b)><!ELEMENT b EMPTY><!ATTLIST a r CDATA #REQUIRED>]>' . $content;
    $document->loadXML($xml);
    echo json_encode([$document->validate(), Dom\XMLDocument::createFromString($xml)->validate()]), "\n";
}

$xml = '<r xmlns:xi="http://www.w3.org/2001/XInclude"><xi:include href="main.rng"/><xi:include href="missing.xml"><xi:fallback>none</xi:fallback></xi:include></r>';
$document->loadXML($xml);
$document->documentURI = str_replace([' ', 'é'], ['%20', '%C3%A9'], $directory) . '/document.xml';
echo $document->xinclude(), ' ', $document->saveXML(), Dom\XMLDocument::createFromString('<r/>')->xinclude(), "\n";
array_map(unlink(...), glob("$directory/*"));
rmdir($directory);
--EXPECT--
bool(false)
    1824 1 Element 'a', attribute 'n': 'z' is not a valid value of the atomic type 'xs:boolean'.
    1840 1 Element 'a', attribute 'e': [facet 'enumeration'] The value 'k' is not an element of the set {'x', 'y'}.
    1824 1 Element 'b': 'x' is not a valid value of the atomic type 'xs:integer'.
    1871 1 Element 'd': This element is not expected. Expected is ( c ).
[false,false]
bool(false)
    1866 1 Element 'a', attribute 'q': The attribute 'q' is not allowed.
    1871 1 Element 'a': Missing child element(s). Expected is ( b ).
[false,false]
bool(false)
    1868 1 Element 'a': The attribute 'r' is required but missing.
    1871 1 Element 'c': This element is not expected.
[false,false]
bool(false)
    1845 1 Element 'z': No matching global declaration available for the validation root.
[false,false]
bool(true)
[true,true]
bool(true)
string(4) "true"
[true,true,true,true]
setSchema true
setSchema false
setRelaxNGSchema true
setRelaxNGSchema false
setRelaxNGSchemaSource true
setRelaxNGSchemaSource false
[true,true]
[false,false]
[false,false]
2 <?xml version="1.0"?>
<r xmlns:xi="http://www.w3.org/2001/XInclude"><element xmlns="http://relaxng.org/ns/structure/1.0" name="a"><attribute name="r"/><element name="b"><text/></element></element>none</r>
0
