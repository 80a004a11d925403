--TEST--
Static set visibility
--FILE--
<?php
function attempt(Closure $f) { try { var_dump($f()); } catch (Error $e) { echo $e->getMessage(), "\n"; } }
class C { public private(set) static int $n = 1; public private(set) static object $o; public private(set) static object $unset; public protected(set) static array $a = []; static function init() { self::$o = new stdClass(); } }
C::init();
attempt(fn () => C::$n = 2); attempt(fn () => C::$n++); attempt(fn () => C::$n += []); attempt(fn () => C::$n ??= 2); attempt(fn () => C::$a[] = 2);
attempt(fn () => C::$o->p = 2); attempt(fn () => C::$unset->p = 2); attempt(function () { unset(C::$unset->p); }); attempt(function () { unset(C::$a[0]); }); attempt(function () { $r = &C::$o; });
attempt(function () { $r = 1; C::$n = &$r; });
--EXPECT--
Cannot modify private(set) property C::$n from global scope
Cannot indirectly modify private(set) property C::$n from global scope
Cannot indirectly modify private(set) property C::$n from global scope
int(1)
Cannot indirectly modify protected(set) property C::$a from global scope
int(2)
Cannot indirectly modify private(set) property C::$unset from global scope
NULL
Cannot indirectly modify protected(set) property C::$a from global scope
Cannot indirectly modify private(set) property C::$o from global scope
Cannot indirectly modify private(set) property C::$n from global scope
