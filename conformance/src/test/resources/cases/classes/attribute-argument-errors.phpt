--TEST--
Attribute argument errors
--FILE--
<?php
function attempt(Closure $f) { try { $f(); } catch (Error $e) { echo $e->getLine(), ': ', $e->getMessage(), ' [', implode(' ', array_map(fn ($f) => $f['function'] . ':' . ($f['line'] ?? ''), $e->getTrace())), "]\n"; } }
class E { private static function m() {} }
#[A(E::m(...))] class C1 {}
#[A(1 % ZERO)] class C2 {}
#[A(-MISSING)] class C3 {}
#[A(E::MISSING)] class C4 {}
#[A([MISSING])] class C5 {}
class C6 { #[A(E::m(...))] function m() {} }
class C7 { #[A(1 % ZERO)] function m() {} }
const ZERO = 0;
foreach ([1, 2, 3, 4, 5] as $i) attempt(fn () => new ReflectionClass("C$i")->getAttributes()[0]->getArguments());
foreach ([6, 7] as $i) attempt(fn () => new ReflectionMethod("C$i", 'm')->getAttributes()[0]->getArguments());
#[Attribute] class A {}
attempt(fn () => new ReflectionClass('C2')->getAttributes()[0]->newInstance());
--EXPECTF--
4: Call to private method E::m() from scope C1 [[constant expression]:12 getArguments:12 {closure:%s:12}:2 attempt:12]
5: Modulo by zero [[constant expression]:12 getArguments:12 {closure:%s:12}:2 attempt:12]
6: Undefined constant "MISSING" [[constant expression]:12 getArguments:12 {closure:%s:12}:2 attempt:12]
7: Undefined constant E::MISSING [[constant expression]:12 getArguments:12 {closure:%s:12}:2 attempt:12]
8: Undefined constant "MISSING" [[constant expression]:12 getArguments:12 {closure:%s:12}:2 attempt:12]
9: Call to private method E::m() from scope C6 [[constant expression]:13 getArguments:13 {closure:%s:13}:2 attempt:13]
10: Modulo by zero [[constant expression]:13 getArguments:13 {closure:%s:13}:2 attempt:13]
5: Modulo by zero [newInstance:15 {closure:%s:15}:2 attempt:15]
