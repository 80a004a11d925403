--TEST--
A private(set) property is final
--FILE--
<?php
class A { public private(set) int $x; }
class B extends A { public int $x; }
--EXPECTF--
Fatal error: Cannot override final property A::$x in %s on line 3
