--TEST--
Ini settings are checked, restored and read as quantities; assertions follow them
--FILE--
<?php
$third = 1 / 3; var_dump(ini_set('precision', 3), $third . '', ini_set('precision', -2), ini_get('nope'), ini_set('short_open_tag', 1));
ini_restore('precision'); echo 1 / 3, "\n";
foreach (['', ' 2k ', '0x1g', '-5M', '017', '0b11', '1.5k', '1x', '0z', 'k', '9999999999G'] as $q) echo ini_parse_quantity($q), "\n";
try { assert(1 > 2); } catch (AssertionError $e) { echo $e->getMessage(), "\n"; }
try { assert(false, new RangeException('own')); } catch (RangeException $e) { echo $e->getMessage(), "\n"; }
ini_set('zend.assertions', 0);
var_dump(assert(print 'not evaluated'));
--EXPECTF--
string(2) "14"
string(5) "0.333"
bool(false)
bool(false)
bool(false)
0.33333333333333
0
2048
1073741824
-5242880
15
3

Warning: Invalid quantity "1.5k", interpreting as "1k" for backwards compatibility in %s on line 4
1024

Warning: Invalid quantity "1x": unknown multiplier "x", interpreting as "1" for backwards compatibility in %s on line 4
1

Warning: Invalid prefix "0z", interpreting as "0" for backwards compatibility in %s on line 4
0

Warning: Invalid quantity "k": no valid leading digits, interpreting as "0" for backwards compatibility in %s on line 4
0

Warning: Invalid quantity "9999999999G": value is out of range, using overflow result for backwards compatibility in %s on line 4
-7709325834783293440
assert(1 > 2)
own
bool(true)
