--TEST--
An unknown filter in a definition warns, and filter_input() ignores changed superglobals
--FILE--
<?php
var_dump(filter_var_array(['a' => '1'], ['a' => -1]));
$_GET['a'] = '1';
var_dump(filter_input(INPUT_GET, 'a'), filter_has_var(INPUT_GET, 'a'));
?>
--EXPECTF--
Warning: filter_var_array(): Unknown filter with ID -1 in %s on line 2
array(1) {
  ["a"]=>
  string(1) "1"
}
NULL
bool(false)
