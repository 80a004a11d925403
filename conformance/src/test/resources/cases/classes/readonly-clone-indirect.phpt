--TEST--
Readonly clone indirect
--FILE--
<?php
function attempt(Closure $f) { try { echo json_encode($f()), "\n"; } catch (Error $e) { echo $e->getMessage(), "\n"; } }
class C { public static Closure $f; function __construct(public readonly array $a = [], public readonly int $i = 0, public readonly object $o = new stdClass) {} function __clone() { self::$f->call($this); } }
foreach ([function () { $this->a[] = 1; }, function () { $this->i++; }, function () { $this->i += 2; $this->i += 2; }, function () { unset($this->i); $this->i = 4; }, function () { $r = &$this->i; }, function () { $this->o++; }, function () { unset($this->i); unset($this->i); }] as C::$f) attempt(fn () => clone new C);
$c = new C; attempt(fn () => $c->o++); attempt(fn () => $c->a++); attempt(fn () => $c->i++); attempt(fn () => $c->a .= []);
--EXPECTF--
Cannot indirectly modify readonly property C::$a
{"a":[],"i":1,"o":{}}
Cannot modify readonly property C::$i
{"a":[],"i":4,"o":{}}
Cannot indirectly modify readonly property C::$i
Cannot increment stdClass
{"a":[],"o":{}}
Cannot modify readonly property C::$o
Cannot modify readonly property C::$a
Cannot modify readonly property C::$i

Warning: Array to string conversion in %s on line 5

Warning: Array to string conversion in %s on line 5
Cannot modify readonly property C::$a
