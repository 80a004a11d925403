--TEST--
When a variable's destructor throws at a return, the result is released after the other variables
--FILE--
<?php
class Noisy { function __construct(public string $name) {} function __destruct() { echo "destruct $this->name\n"; } }
class Bomb { function __destruct() { throw new Exception; } }
function f() { $first = new Bomb; $second = new Noisy("variable"); return new Noisy("result"); }
try { $result = f(); } catch (Exception) { echo "caught\n"; }
--EXPECT--
destruct variable
destruct result
caught
