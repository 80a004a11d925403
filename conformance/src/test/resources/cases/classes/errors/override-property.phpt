--TEST--
#[\Override] on a property that overrides nothing
--FILE--
<?php
class A { private $x; }
class B extends A { #[Override] public $x; }
--EXPECTF--
Fatal error: B::$x has #[\Override] attribute, but no matching parent property exists in %s on line 3
