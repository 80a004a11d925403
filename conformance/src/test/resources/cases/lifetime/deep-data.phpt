--TEST--
Data that is nested a million deep is refused
--FILE--
<?php
$n = 1000000;
var_dump(json_decode(str_repeat('[', $n)), json_last_error_msg());
var_dump(@unserialize(str_repeat('a:1:{i:0;', $n)));
@parse_str('b=1&a' . str_repeat('[]', $n) . '=1', $fields);
var_dump($fields, @preg_match('/' . str_repeat('(', $n) . '/', ''));
--EXPECT--
NULL
string(28) "Maximum stack depth exceeded"
bool(false)
array(1) {
  ["b"]=>
  string(1) "1"
}
bool(false)
