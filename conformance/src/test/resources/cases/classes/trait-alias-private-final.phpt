--TEST--
Trait alias private final
--FILE--
<?php
trait T { public function a() {} private function b() {} final public function c() {} function __construct() {} }
class A { use T { b as final; } }
class B { use T { c as private; } }
class C { use T { c as private d; } }
class D { use T { b as final e; a as final; } }
echo "declared\n";
--EXPECTF--
Warning: Private methods cannot be final as they are never overridden by other classes in %s on line 3

Warning: Private methods cannot be final as they are never overridden by other classes in %s on line 6
declared
