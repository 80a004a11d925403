--TEST--
Clone with
--FILE--
<?php
function attempt(Closure $f) { try { echo json_encode($f()), "\n"; } catch (Error $e) { echo $e->getMessage(), "\n"; } }
class P {
    function __construct(public readonly int $x = 1, public public(set) readonly array $y = [], public private(set) int $z = 0, protected int $hidden = 0) {}
    function with(array $c) { return clone($this, $c); }
}
class Q extends P { function __clone() { $this->x = 50; } function with2(array $c) { return clone($this, $c); } }
class H { public readonly int $r; public int $h = 0 { set { $this->h = $value; $this->r = $value; } } function __construct() { $this->r = 1; } function with(array $c) { return clone($this, $c); } }
class M { function __set($n, $v) { echo "set $n\n"; } }
attempt(fn () => clone(new P, ['x' => 2]));
attempt(fn () => clone(new P, ['y' => [1]]));
attempt(fn () => clone(new P, ['z' => 2]));
attempt(fn () => clone(new P, ['hidden' => 2]));
attempt(fn () => new P()->with(['x' => '2', 'z' => 3]));
attempt(fn () => new P()->with(['x' => 'a']));
attempt(fn () => new Q()->with(['x' => 2]));
attempt(fn () => new Q()->with2(['z' => 2]));
attempt(fn () => new H()->with(['h' => 2]));
attempt(fn () => new H()->with(['h' => 2, 'r' => 3]));
attempt(fn () => clone(new M, ['a' => 1, 5 => 2]));
attempt(fn () => clone(new stdClass, [0 => 1, "\0a" => 2]));
attempt(fn () => array_map('clone', [new P]));
attempt(fn () => array_map(clone(...), [new P], [['x' => 1]]));
attempt(fn () => clone(object: new P, withProperties: ['y' => [2]]));
attempt(fn () => clone(new P, 1));
attempt(fn () => clone(1, []));
attempt(fn () => clone(fn () => 1, ['a' => 1]));
attempt(function () { $c = new P()->with(['x' => 3]); $c->y = [1]; });
attempt(function () { $v = 1; $a = ['a' => &$v]; unset($v); return clone(new stdClass, $a); });
--EXPECT--
Cannot modify protected(set) readonly property P::$x from global scope
{"x":1,"y":[1],"z":0}
Cannot modify private(set) property P::$z from global scope
Cannot access protected property P::$hidden
{"x":2,"y":[],"z":3}
Cannot assign string to property P::$x of type int
{"x":2,"y":[],"z":0}
Cannot modify private(set) property P::$z from scope Q
{"r":2,"h":2}
Cannot modify readonly property H::$r
set a
set 5
{}
Cannot access property starting with "\0"
[{"x":1,"y":[],"z":0}]
Cannot modify protected(set) readonly property P::$x from global scope
{"x":1,"y":[2],"z":0}
clone(): Argument #2 ($withProperties) must be of type array, int given
clone(): Argument #1 ($object) must be of type object, int given
Cannot create dynamic property Closure::$a
Cannot modify readonly property P::$y
{"a":1}
