--TEST--
xml_parse() calls its handlers whatever the size of the chunks
--FILE--
<?php
$xml = '<?xml version="1.0" encoding="ISO-8859-1"?><!DOCTYPE r [<!-- \' --><!NOTATION n SYSTEM "s"><!ENTITY u SYSTEM "u.gif" NDATA n><!ENTITY x SYSTEM "x.xml">]>'
    . "<r xmlns:p='urn:p' a='>'><p:b c=\"1\"/>\xE9 &amp; t<![CDATA[<]]><?t d?><!--c-->&x;</r>";
$transcripts = [];
foreach ([1, 2, 7, 1000] as $size) {
    $parser = xml_parser_create_ns(null, '#');
    $log = '';
    $record = function ($parser, ...$arguments) use (&$log) { $log .= json_encode($arguments) . "\n"; return 1; };
    xml_set_element_handler($parser, $record, $record);
    xml_set_character_data_handler($parser, function ($parser, $text) use (&$log) { $log .= $text; });
    xml_set_processing_instruction_handler($parser, $record);
    xml_set_unparsed_entity_decl_handler($parser, $record);
    xml_set_notation_decl_handler($parser, $record);
    xml_set_external_entity_ref_handler($parser, $record);
    xml_set_start_namespace_decl_handler($parser, $record);
    xml_set_end_namespace_decl_handler($parser, $record);
    foreach (str_split($xml, $size) as $chunk) if (!xml_parse($parser, $chunk)) echo "error\n";
    $transcripts[$log] = xml_parse($parser, '', true);
}
foreach ($transcripts as $log => $status) echo $log, $status, "\n";

$parser = xml_parser_create();
xml_parser_set_option($parser, XML_OPTION_CASE_FOLDING, false);
xml_parser_set_option($parser, XML_OPTION_SKIP_WHITE, true);
xml_parse_into_struct($parser, "<r a='1'>\n <b>x &lt; y</b>t<c/></r>", $values, $index);
echo json_encode([$values, $index, xml_parser_get_option($parser, XML_OPTION_TARGET_ENCODING)]), "\n";

$parser = xml_parser_create();
@xml_set_object($parser, new class { public function write($parser, $text) { echo $text; } });
@xml_set_default_handler($parser, 'write');
$status = xml_parse($parser, "<r>\n<a b='1'>&lt;<!--c--></r>", true);
echo "\n", json_encode([$status, xml_error_string(xml_get_error_code($parser)), xml_get_current_line_number($parser),
    xml_get_current_column_number($parser), xml_get_current_byte_index($parser), @xml_parser_free($parser)]), "\n";
--EXPECT--
["n",false,"s",false]
["u",false,"u.gif",false,"n"]
["p","urn:p"]
["R",{"A":">"}]
["URN:P#B",{"C":"1"}]
["URN:P#B"]
é & t<["t","d"]
["x","","x.xml",false]
["R"]
1
[[{"tag":"r","type":"open","level":1,"attributes":{"a":"1"}},{"tag":"b","type":"complete","level":2,"value":"x < y"},{"tag":"r","value":"t","type":"cdata","level":1},{"tag":"c","type":"complete","level":2},{"tag":"r","type":"close","level":1}],{"r":[0,2,4],"b":[1],"c":[3]},"UTF-8"]
<r>
<a b='1'>&lt;<!--c-->
[0,"Mismatched tag",2,26,29,true]
