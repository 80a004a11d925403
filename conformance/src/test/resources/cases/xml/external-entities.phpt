--TEST--
External entities and DTDs are loaded only on request, and through the entity loader
--FILE--
<?php
$directory = sys_get_temp_dir() . '/xml-entities-' . getmypid();
mkdir($directory);
file_put_contents("$directory/secret.txt", 'secret');
file_put_contents("$directory/defaults.dtd", '<!ATTLIST a b CDATA "default">');
file_put_contents("$directory/main.xml", '<!DOCTYPE a SYSTEM "defaults.dtd" [<!ENTITY e SYSTEM "secret.txt">]><a>&e;</a>');
foreach ([0, LIBXML_NOENT, LIBXML_DTDATTR, LIBXML_NOENT | LIBXML_DTDATTR | LIBXML_NO_XXE] as $options) {
    $document = new DOMDocument;
    $document->load("$directory/main.xml", $options);
    echo $document->saveXML($document->documentElement), ' [', $document->documentElement->textContent, "]\n";
}
echo '[', simplexml_load_file("$directory/main.xml"), "]\n";
$reader = XMLReader::fromUri("$directory/main.xml");
$reader->read();
$reader->read();
echo '[', $reader->readString(), "]\n";

libxml_set_streams_context(stream_context_create());
libxml_set_external_entity_loader(function ($publicId, $systemId) {
    echo 'loading ', basename($systemId), "\n";
    $stream = fopen('php://memory', 'w+');
    fwrite($stream, 'replacement');
    rewind($stream);
    return $stream;
});
$xml = '<!DOCTYPE a [<!ENTITY % p SYSTEM "p.ent"><!ENTITY e SYSTEM "e.ent">]><a>&e;</a>';
echo '[', simplexml_load_string($xml), '] [', simplexml_load_string($xml, options: LIBXML_NOENT), "]\n";
var_dump(libxml_get_external_entity_loader() instanceof Closure, libxml_set_external_entity_loader(null));
var_dump(@libxml_disable_entity_loader(), @simplexml_load_file("$directory/main.xml"));
array_map(unlink(...), glob("$directory/*"));
rmdir($directory);
--EXPECT--
<a>&e;</a> []
<a>secret</a> [secret]
<a b="default">&e;</a> []
<a/> []
[]
[]
[] [loading e.ent
replacement]
bool(true)
bool(true)
bool(false)
bool(false)
