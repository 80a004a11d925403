--TEST--
Callables in constant expressions
--FILE--
<?php
function attempt(Closure $f) { try { echo json_encode($f()), "\n"; } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; } }
class A { const F = strlen(...); const S = self::make(...); const C = static function (int $x) { static $n = 0; return [$x, ++$n, self::class, static::class]; }; public Closure $p = self::make(...); public static $q = [strrev(...), static function () { return __FUNCTION__; }]; private static function make() { return static::class; } }
class B extends A { const P = parent::C; }
enum E { const F = self::cases(...); case A; }
function f(Closure $c = static function () { return 1; }, $d = strtoupper(...)) { static $s = static function () { return 2; }; return [$c, $d, $s]; }
attempt(fn () => (A::F)('abc')); attempt(fn () => (B::S)()); attempt(fn () => [(A::C)(1), (B::C)(2), (B::P)(3)]); attempt(fn () => (new B()->p)()); attempt(fn () => new B()->p === new B()->p);
attempt(fn () => A::$q[0]('ab')); attempt(fn () => count((E::F)())); attempt(fn () => [f()[0] === f()[0], f()[1] === f()[1], f()[2] === f()[2]]); attempt(fn () => A::C === B::C);
echo new ReflectionFunction('f')->getParameters()[0], new ReflectionFunction('f')->getParameters()[1], "\n";
attempt(fn () => new ReflectionProperty('A', 'p')->getDefaultValue()()); attempt(fn () => array_keys(new ReflectionClass('B')->getConstants())); attempt(fn () => array_keys(get_class_vars('A')));
--EXPECT--
3
"A"
[[1,1,"A","A"],[2,2,"A","A"],[3,3,"A","A"]]
"A"
true
"ba"
1
[false,false,true]
true
Parameter #0 [ <optional> Closure $c = Closure({closure:f():6}) ]Parameter #1 [ <optional> $d = strtoupper(...) ]
"A"
["P","F","S","C"]
["p","q"]
