--TEST--
Whether an argument is converted depends on each caller's file
--FILE--
<?php
function f(int $n) { var_dump($n); }
trait T { static function s(int $n) { var_dump($n); } }
class C implements ArrayAccess {
    use T;
    function __construct(int $n = 0) { var_dump($n); }
    function m(int $n) { var_dump($n); }
    public int $hooked { set(int $n) { var_dump($n); } }
    function __invoke(int $n) { var_dump($n); }
    function offsetExists($k): bool { return true; }
    function offsetGet($k): mixed { return 1; }
    function offsetSet($k, $v): void {}
    function offsetUnset($k): void {}
}
$c = new C;
$closure = function (int $n) { var_dump($n); };
$calls = ['f("1")', 'C::s("2")', 'new C("3")', '$c->m("4")', '$c->hooked = "5"', '$c("6")', '$closure("7")', '[$c, "m"]("8")',
    'array_map("f", ["9"])', '$c->m(...["10"])', '"11" |> f(...)'];
foreach (['', 'declare(strict_types=1);', ''] as $mode) {
    foreach ($calls as $call) {
        try { eval("$mode $call;"); } catch (TypeError) { echo "refused: $call\n"; }
    }
}
--EXPECT--
int(0)
int(1)
int(2)
int(3)
int(4)
int(5)
int(6)
int(7)
int(8)
int(9)
int(10)
int(11)
refused: f("1")
refused: C::s("2")
refused: new C("3")
refused: $c->m("4")
refused: $c->hooked = "5"
refused: $c("6")
refused: $closure("7")
refused: [$c, "m"]("8")
int(9)
refused: $c->m(...["10"])
refused: "11" |> f(...)
int(1)
int(2)
int(3)
int(4)
int(5)
int(6)
int(7)
int(8)
int(9)
int(10)
int(11)
