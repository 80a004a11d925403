--TEST--
A signature cannot be checked without the classes that it names
--FILE--
<?php
class A { function f(): Wide {} }
class B extends A { function f(): Narrow {} }
--EXPECTF--
Fatal error: Could not check compatibility between B::f(): Narrow and A::f(): Wide, because class Narrow is not available in %s on line 3
