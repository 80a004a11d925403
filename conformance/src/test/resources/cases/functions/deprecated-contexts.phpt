--TEST--
Deprecated contexts
--FILE--
<?php
set_error_handler(function (int $level, string $message, string $file, int $line) { echo "$line: $level $message\n"; });
#[Deprecated('m', since: '1')] function f($x = 0) { return 1; }
#[Deprecated(since: '2')] function g() { yield 1; }
#[Deprecated('')] function typed(int $x) {}
#[Deprecated('t')] trait T { #[Deprecated] function m() {} #[Deprecated] const K = 1; }
class C { use T { m as n; }
  #[Deprecated] function __construct() {} #[Deprecated] function __destruct() {} #[Deprecated] function __call($n, $a) {} #[Deprecated] static function __callStatic($n, $a) {}
  #[Deprecated] function __get($n) {} #[Deprecated] function __toString() { return ''; } #[Deprecated] function __invoke() {}
  public $p { #[Deprecated] get => 1; #[Deprecated('s')] set {} }
  #[Deprecated(self::SELF)] const SELF = 'self'; const USES = self::SELF . '!'; }
enum E { #[Deprecated('c')] case A; #[Deprecated] const B = self::A; }
#[Deprecated(K)] const K = 'k';
f(
  print("arg\n")
);
array_map('f', [1]); g(); try { typed('a'); } catch (TypeError) { echo "type\n"; }
$c = new C; $c->n(); $c->zip(); C::zap(); $c->q; "$c"; $c(); $c->p; $c->p = 1; $x = $c->m(...); $x(); unset($c, $x);
C::K; C::SELF; C::USES; C::USES; E::A; E::B; E::cases(); K; constant('K'); constant('C::SELF'); defined('K'); defined('C::SELF');
new ReflectionClassConstant('C', 'SELF')->getValue(); new ReflectionFunction('f')->invoke();
(#[Deprecated] fn () => 1)();
function d($x = K) {} d();
#[Deprecated([])] function bad() {} try { bad(); } catch (Error $e) { echo $e->getMessage(), "\n"; }
#[Deprecated(1234, 5)] function num() {} num();
#[Deprecated(foo: 1)] function unk() {} try { unk(); } catch (Error $e) { echo $e->getMessage(), "\n"; }
register_shutdown_function('f');
--EXPECTF--
7: 16384 Trait T used by C is deprecated, t
arg
14: 16384 Function f() is deprecated since 1, m
17: 16384 Function f() is deprecated since 1, m
17: 16384 Function g() is deprecated since 2
17: 16384 Function typed() is deprecated
type
11: 16384 Constant C::SELF is deprecated, self
18: 16384 Method C::__construct() is deprecated
18: 16384 Method C::n() is deprecated
18: 16384 Method C::zip() is deprecated
18: 16384 Method C::zap() is deprecated
18: 16384 Method C::__get() is deprecated
18: 16384 Method C::__toString() is deprecated
18: 16384 Method C::__invoke() is deprecated
18: 16384 Method C::$p::get() is deprecated
18: 16384 Method C::$p::set() is deprecated, s
18: 16384 Method C::m() is deprecated
18: 16384 Method C::__destruct() is deprecated
19: 16384 Constant C::K is deprecated
19: 16384 Constant C::SELF is deprecated, self
19: 16384 Enum case E::A is deprecated, c
19: 16384 Constant E::B is deprecated
12: 16384 Enum case E::A is deprecated, c
19: 16384 Constant K is deprecated, k
19: 16384 Constant K is deprecated, k
19: 16384 Constant C::SELF is deprecated, self
20: 16384 Function f() is deprecated since 1, m
21: 16384 Function {closure:%s:21}() is deprecated
22: 16384 Constant K is deprecated, k
Deprecated::__construct(): Argument #1 ($message) must be of type ?string, array given
24: 16384 Function num() is deprecated since 5, 1234
Unknown named parameter $foo
0: 16384 Function f() is deprecated since 1, m
