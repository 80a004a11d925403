--TEST--
An incompatible signature shows folded default values
--FILE--
<?php
class A { const X = 1; function m($a = 60 * self::X, $b = self::X, $c = [1], $d = [], $e = 'abcdefghijklmno', $f = PHP_INT_MAX, $g = 1 + 1, $h = new stdClass, $i = [self::X], $j = -1.0, $k = 1 < 2, $l = NULL) {} }
class B extends A { function m() {} }
--EXPECTF--
Fatal error: Declaration of B::m() must be compatible with A::m($a = <expression>, $b = self::X, $c = [...], $d = [], $e = 'abcdefghij...', $f = PHP_INT_MAX, $g = 2, $h = <expression>, $i = <expression>, $j = -1, $k = true, $l = null) in %s on line 3
