--TEST--
#[NoDiscard] warns for every kind of call whose result is unused
--FILE--
<?php
set_error_handler(function (int $level, string $message, string $file, int $line) { echo "$line: $level ", substr($message, 0, 60), "\n"; });
#[NoDiscard] function f(): int { echo "f\n"; return 1; }
#[NoDiscard] #[Deprecated] function old(): int { echo "old\n"; return 1; }
trait T { #[NoDiscard] function m(): int { return 1; } }
class C {
    use T { m as alias; }
    #[NoDiscard] function __call(string $name, array $arguments): int { return 1; }
    #[NoDiscard] static function __callStatic(string $name, array $arguments): int { return 1; }
    #[NoDiscard] function __invoke(mixed $value = null): int { return 1; }
}
$c = new C();
call_user_func('f');
call_user_func_array('f', []);
call_user_func([$c, 'm']);
$c->alias();
$c->missing();
C::missing();
$c?->m();
$c->{'m'}();
$c();
1 |> $c;
1 |> f(...);
@f();
(void) f();
(bool) f();
true && f();
true ? f() : 0;
for (f(); false; f());
array_map('f', [1]);
old();
$unused = old();
new DateTimeImmutable()->setTime(1, 1);
$method = new DateTimeImmutable()->setTime(...);
$method(1, 1);
--EXPECT--
13: 512 The return value of function f() should either be used or in
f
14: 512 The return value of function f() should either be used or in
f
15: 512 The return value of method C::m() should either be used or i
16: 512 The return value of method C::alias() should either be used 
17: 512 The return value of method C::missing() should either be use
18: 512 The return value of method C::missing() should either be use
19: 512 The return value of method C::m() should either be used or i
20: 512 The return value of method C::m() should either be used or i
21: 512 The return value of method C::__invoke() should either be us
22: 512 The return value of method C::__invoke() should either be us
23: 512 The return value of function f() should either be used or in
f
24: 512 The return value of function f() should either be used or in
f
f
f
f
f
29: 512 The return value of function f() should either be used or in
f
f
31: 16384 Function old() is deprecated
31: 512 The return value of function old() should either be used or 
old
32: 16384 Function old() is deprecated
old
33: 2 The return value of method DateTimeImmutable::setTime() shou
35: 2 The return value of method DateTimeImmutable::setTime() shou
