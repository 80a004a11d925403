--TEST--
A final hook cannot be overridden
--FILE--
<?php
class A { public $x { final get => 1; } }
class B extends A { public $x { get => 2; } }
--EXPECTF--
Fatal error: Cannot override final property hook A::$x::get() in %s on line 3
