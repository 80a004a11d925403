--TEST--
A property that is only read may narrow its type but not widen it
--FILE--
<?php
interface A { public int|string $x { get; } }
class B implements A { public int $x; }
class C implements A { public int|string|null $x; }
--EXPECTF--
Fatal error: Type of C::$x must be subtype of string|int (as in class A) in %s on line 4
