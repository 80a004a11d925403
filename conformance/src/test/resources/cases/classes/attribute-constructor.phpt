--TEST--
Attribute constructor
--FILE--
<?php
function attempt(Closure $f) { try { $f(); } catch (Error $e) { echo $e->getLine(), ': ', $e->getMessage(), ' [', implode(' ', array_map(fn ($f) => $f['function'] . ':' . ($f['line'] ?? ''), $e->getTrace())), "]\n"; } }
#[Attribute] class A { function __construct(string $name) {} }
#[Attribute] class P { protected function __construct() {} }
#[Attribute] class N {}
#[A]
#[A([])]
#[P]
#[N(1)]
#[N(a: 1)]
function f() {}
#[A] function g() {}
#[A([])] function h() {}
#[P] function i() {}
#[N(1)] function j() {}
foreach (['g', 'h', 'i', 'j'] as $name) attempt(fn () => new ReflectionFunction($name)->getAttributes()[0]->newInstance());
--EXPECTF--
3: Too few arguments to function A::__construct(), 0 passed in %s on line 12 and exactly 1 expected [__construct:12 newInstance:16 {closure:%s:16}:2 attempt:16]
3: A::__construct(): Argument #1 ($name) must be of type string, array given, called in %s on line 13 [__construct:13 newInstance:16 {closure:%s:16}:2 attempt:16]
14: Call to protected P::__construct() from global scope [newInstance:16 {closure:%s:16}:2 attempt:16]
