--TEST--
Constant expression errors
--FILE--
<?php
function attempt(Closure $f) { try { var_dump($f()); } catch (Error $e) { echo $e->getLine(), ': ', $e->getMessage(), ' [', implode(' ', array_map(fn ($f) => $f['function'] . ':' . ($f['line'] ?? ''), $e->getTrace())), "]\n"; } }
enum E implements ArrayAccess { case A; function offsetGet($k): mixed { return 1; } function offsetExists($k): bool { return true; } function offsetSet($k, $v): void {} function offsetUnset($k): void {} }
class Magic { static function __callStatic($n, $a) {} function instance() {} private static function hidden() {} }
abstract class Abs { abstract static function m(); }
class C {
    const INDEX = E::A[0];
    const QUIET = E::A[0] ?? 1;
    const MAGIC = Magic::missing(...);
    const INSTANCE = Magic::instance(...);
    const HIDDEN = Magic::hidden(...);
    const ABS = Abs::m(...);
    const UNDEFINED = undefined(...);
    const PROPERTY = E::A->missing;
    const NESTED = self::DIVISION;
    const DIVISION = 1 % ZERO;
}
const ZERO = 0;
foreach (['INDEX', 'QUIET', 'MAGIC', 'INSTANCE', 'HIDDEN', 'ABS', 'UNDEFINED', 'PROPERTY', 'NESTED'] as $name) attempt(fn () => C::{$name});
class D { public $p = MISSING; } class S { static $p = MISSING; }
attempt(fn () => new D);
attempt(fn () => S::$p);
attempt(fn () => constant('C::NESTED'));
function f($a = MISSING) {}
attempt(fn () => f());
attempt(fn () => new ReflectionParameter('f', 0)->getDefaultValue());
function g($a = new stdClass()->{new stdClass}) {}
attempt(fn () => g());
#[Attr(MISSING)] function h() {}
attempt(fn () => new ReflectionFunction('h')->getAttributes()[0]->getArguments());
--EXPECTF--
7: Cannot use [] on objects in constant expression [[constant expression]:19 {closure:%s:19}:2 attempt:19]
8: Cannot use [] on objects in constant expression [[constant expression]:19 {closure:%s:19}:2 attempt:19]
9: Creating a callable for the magic __callStatic() method is not supported in constant expressions [[constant expression]:19 {closure:%s:19}:2 attempt:19]
10: Non-static method Magic::instance() cannot be called statically [[constant expression]:19 {closure:%s:19}:2 attempt:19]
11: Creating a callable for the magic __callStatic() method is not supported in constant expressions [[constant expression]:19 {closure:%s:19}:2 attempt:19]
12: Cannot call abstract method Abs::m() [[constant expression]:19 {closure:%s:19}:2 attempt:19]
13: Call to undefined function undefined() [[constant expression]:19 {closure:%s:19}:2 attempt:19]

Warning: Undefined property: E::$missing in %s on line 14
NULL
16: Modulo by zero [[constant expression]:19 {closure:%s:19}:2 attempt:19]
21: Undefined constant "MISSING" [{closure:%s:21}:2 attempt:21]
22: Undefined constant "MISSING" [{closure:%s:22}:2 attempt:22]
16: Modulo by zero [[constant expression]:23 constant:23 {closure:%s:23}:2 attempt:23]
24: Undefined constant "MISSING" [f:25 {closure:%s:25}:2 attempt:25]
26: Undefined constant "MISSING" [getDefaultValue:26 {closure:%s:26}:2 attempt:26]
27: Object of class stdClass could not be converted to string [g:28 {closure:%s:28}:2 attempt:28]
30: Undefined constant "MISSING" [getArguments:30 {closure:%s:30}:2 attempt:30]
