--TEST--
Steps past the ends of int name the property that refuses them
--FILE--
<?php
class Counter { public int $n = PHP_INT_MAX; public static int $low = PHP_INT_MIN; public ?string $text = null; }
function attempt(callable $f) { try { $f(); } catch (TypeError $e) { echo $e->getMessage(), "\n"; } }
attempt(function () { $c = new Counter; $c->n++; });
attempt(function () { Counter::$low--; });
attempt(function () { $c = new Counter; $r = &$c->n; $r++; });
attempt(function () { $c = new Counter; $list = [&$c->n]; ++$list[0]; });
attempt(function () { $c = new Counter; $r = &$c->text; var_dump($r = 0); });
var_dump(max(NAN, 0), max(1, NAN), max(1, 2, NAN), min(1, 1.0), min(1, 1.0, 1));
--EXPECTF--
Cannot increment property Counter::$n of type int past its maximal value
Cannot decrement property Counter::$low of type int past its minimal value
Cannot increment a reference held by property Counter::$n of type int past its maximal value
Cannot increment a reference held by property Counter::$n of type int past its maximal value
string(1) "0"
int(0)
float(NAN)
int(2)
float(1)
int(1)
