--TEST--
Deprecated attribute arguments
--FILE--
<?php
set_error_handler(function (int $level, string $message, string $file, int $line) { echo "$line: $level $message\n"; });
function attempt(Closure $f) { try { $f(); } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; } }
#[Deprecated(12)] function a() {}
#[Deprecated([])] function b() {}
#[Deprecated(unknown: 1)] function c() {}
#[Deprecated(MISSING)] function d() { echo "body\n"; }
#[Deprecated(null, '1')] function e() {}
#[NoDiscard([])] function f() { echo "body\n"; return 1; }
#[deprecated('lower case')] function g() {}
#[Deprecated] #[NoDiscard] function h($n) { if ($n) h(0); return 1; }
foreach (range('a', 'g') as $name) attempt(function () use ($name) { $name(); });
h(1); $x = h(0);
$closure = #[Deprecated] fn () => 1; $closure(); $closure->call(new class {}); new ReflectionFunction('e')->invoke();
function withDefault($a = OLD) {} #[Deprecated] const OLD = 1; withDefault();
register_shutdown_function('e');
--EXPECTF--
12: 16384 Function a() is deprecated, 12
TypeError: Deprecated::__construct(): Argument #1 ($message) must be of type ?string, array given
Error: Unknown named parameter $unknown
Error: Undefined constant "MISSING"
12: 16384 Function e() is deprecated since 1
TypeError: NoDiscard::__construct(): Argument #1 ($message) must be of type ?string, array given
12: 16384 Function g() is deprecated, lower case
13: 16384 Function h() is deprecated
13: 512 The return value of function h() should either be used or intentionally ignored by casting it as (void)
11: 16384 Function h() is deprecated
11: 512 The return value of function h() should either be used or intentionally ignored by casting it as (void)
13: 16384 Function h() is deprecated
14: 16384 Function {closure:%s:14}() is deprecated
14: 16384 Method class@anonymous::{closure:%s:14}() is deprecated
14: 16384 Function e() is deprecated since 1
15: 16384 Constant OLD is deprecated
0: 16384 Function e() is deprecated since 1
