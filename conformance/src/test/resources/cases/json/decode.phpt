--TEST--
json_decode reads numbers, escapes and records, and names each fault
--FILE--
<?php
echo serialize(json_decode('[-0, -0.0, 0.1, 1E2, 9223372036854775807, 9223372036854775808, "\ud83d\ude00\n", {"": {"1": null}}]')), "\n";
$records = json_decode('[{"a":1,"b":[2]},{"a":3,"b":[4]},{"a":5},{"a":6,"c":7,"a":8},{"a":9,"c":0},{"a":1,"c":2,"0":3}]', true);
$records[1]['z'] = 'added';
unset($records[3]['a']);
echo json_encode($records), "\n";
foreach (['', '[1}', '[1,]', "\"\t\"", '"\ud83d"', "\"\xff\"", '{"\u0000":1}', '[[[1]]]', '01'] as $bad) {
    try { json_decode($bad, false, 3, JSON_THROW_ON_ERROR); } catch (JsonException $e) { echo $e->getCode(), ' ', $e->getMessage(), "\n"; }
}
var_dump(json_decode('[{"a":[1],"b":2},{"a":[1],"b":}]', true), json_validate('{"a": true}'));
--EXPECT--
a:8:{i:0;i:0;i:1;d:-0;i:2;d:0.1;i:3;d:100;i:4;i:9223372036854775807;i:5;d:9.223372036854776E+18;i:6;s:5:"😀
";i:7;O:8:"stdClass":1:{s:0:"";O:8:"stdClass":1:{s:1:"1";N;}}}
[{"a":1,"b":[2]},{"a":3,"b":[4],"z":"added"},{"a":5},{"c":7},{"a":9,"c":0},{"a":1,"c":2,"0":3}]
4 Syntax error
2 State mismatch (invalid or malformed JSON)
4 Syntax error
3 Control character error, possibly incorrectly encoded
10 Single unpaired UTF-16 surrogate in unicode escape
5 Malformed UTF-8 characters, possibly incorrectly encoded
9 The decoded property name is invalid
1 Maximum stack depth exceeded
4 Syntax error
NULL
bool(true)
