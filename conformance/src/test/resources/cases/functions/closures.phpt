--TEST--
Closures are bound, borrowed and made from callables
--FILE--
<?php
class Box {
    private $secret = 's';
    private function hidden() { return 'hidden'; }
    function expose() { return Closure::fromCallable([$this, 'hidden']); }
    function byClass() { return Closure::fromCallable('Box::hidden'); }
}
$peek = function () { static $calls = 0; return $this->secret . ++$calls; };
echo $peek->call(new Box), $peek->call(new Box), $peek->bindTo(new Box, Box::class)(), "\n";
echo (new Box)->expose()(), (new Box)->byClass()(), "\n";
var_dump((static fn () => 1)->bindTo(new Box), $peek->bindTo(null, 'Nope'), $peek->bindTo(null, 'stdClass'));
var_dump((new Box)->expose()->bindTo(null), (new Box)->expose()->bindTo(new stdClass), strlen(...)->bindTo(null, Box::class));
try { Closure::fromCallable([new Box, 'hidden']); } catch (TypeError $e) { echo $e->getMessage(), "\n"; }
try { new Closure; } catch (Error $e) { echo $e->getMessage(), "\n"; }
echo (fn (int $n) => $n < 2 ? 1 : $n * Closure::getCurrent()($n - 1))(5), "\n";
function named() { return Closure::getCurrent(); }
try { named(); } catch (Error $e) { echo $e->getMessage(), "\n"; }
--EXPECTF--
s1s2s3
hiddenhidden

Warning: Cannot bind an instance to a static closure, this will be an error in PHP 9 in %s on line 11

Warning: Class "Nope" not found in %s on line 11

Warning: Cannot bind closure to scope of internal class stdClass, this will be an error in PHP 9 in %s on line 11
NULL
NULL
NULL

Warning: Cannot unbind $this of method, this will be an error in PHP 9 in %s on line 12

Warning: Cannot bind method Box::hidden() to object of class stdClass, this will be an error in PHP 9 in %s on line 12

Warning: Cannot rebind scope of closure created from function, this will be an error in PHP 9 in %s on line 12
NULL
NULL
NULL
Failed to create closure from callable: cannot access private method Box::hidden()
Instantiation of class Closure is not allowed
120
Current function is not a closure
