--TEST--
XMLReader streams nodes, attributes and subtrees
--FILE--
<?php
$xml = '<?xml version="1.0"?><!DOCTYPE r [<!ENTITY e "v">]><r xmlns:p="urn:p" a="1" p:b="2" xml:lang="en"> <p:c/><d></d>&e;<!--n--><?t d?><![CDATA[x]]></r>';
$reader = new XMLReader;
$reader->XML($xml);
while ($reader->read()) {
    echo json_encode([$reader->nodeType, $reader->depth, $reader->name, $reader->localName, $reader->namespaceURI, $reader->value,
        $reader->isEmptyElement, $reader->attributeCount, $reader->xmlLang]), "\n";
}
$path = tempnam(sys_get_temp_dir(), 'xml');
file_put_contents($path, $xml);
$reader = XMLReader::open($path);
$reader->setParserProperty(XMLReader::SUBST_ENTITIES, true);
$reader->read();
$reader->read();
echo json_encode([$reader->getParserProperty(XMLReader::SUBST_ENTITIES), $reader->getAttribute('a'), $reader->getAttributeNo(0), $reader->getAttributeNs('b', 'urn:p'),
    $reader->lookupNamespace('p'), $reader->moveToFirstAttribute(), $reader->name, $reader->moveToNextAttribute(), $reader->name, $reader->moveToAttribute('p:b'),
    $reader->moveToAttributeNs('b', 'urn:p'), $reader->moveToAttributeNo(1), $reader->value, $reader->moveToElement(), $reader->readString()]), "\n";
echo $reader->readInnerXml(), "\n", $reader->readOuterXml(), "\n", $reader->expand()->childNodes->length, "\n";
$reader->close();

file_put_contents($path, '<rows>' . str_repeat('<row><cell>é</cell></row><skip><row/></skip>', 5000) . '</rows>');
$reader = XMLReader::fromStream(fopen($path, 'r'));
$reader->read();
$reader->read();
for ($count = 1; $reader->next('row'); $count++);
echo $count, "\n";
unlink($path);
--EXPECT--
[10,0,"r","r","","",false,0,""]
[1,0,"r","r","","",false,4,"en"]
[14,1,"#text","#text",""," ",false,0,"en"]
[1,1,"p:c","c","urn:p","",true,0,"en"]
[1,1,"d","d","","",false,0,"en"]
[15,1,"d","d","","",false,0,"en"]
[5,1,"e","e","","",false,0,"en"]
[8,1,"#comment","#comment","","n",false,0,"en"]
[7,1,"t","t","","d",false,0,"en"]
[4,1,"#cdata-section","#cdata-section","","x",false,0,"en"]
[15,0,"r","r","","",false,0,"en"]
[true,"1","urn:p","2","urn:p",true,"xmlns:p",true,"a",true,true,true,"1",true," vx"]
 <p:c xmlns:p="urn:p"/><d/>v<!--n--><?t d?><![CDATA[x]]>
<r xmlns:p="urn:p" a="1" p:b="2" xml:lang="en"> <p:c/><d/>v<!--n--><?t d?><![CDATA[x]]></r>
7
5000
