--TEST--
The message for an incompatible method spells both signatures
--FILE--
<?php
class A { function &f(?self $a = null, $b = [1], $c = 'abcdefghijkl', $d = PHP_INT_MAX, $e = self::X, $f = 1 + X, ?iterable $g = null, &...$h): static {} }
class B extends A { function f() {} }
--EXPECTF--
Fatal error: Declaration of B::f() must be compatible with & A::f(?A $a = null, $b = [...], $c = 'abcdefghij...', $d = PHP_INT_MAX, $e = self::X, $f = <expression>, Traversable|array|null $g = null, &...$h): static in %s on line 3
