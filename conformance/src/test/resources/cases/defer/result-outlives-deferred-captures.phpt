--TEST--
A deferred call that throws lets go of its receiver before the function's result is released
--FILE--
<?php
class Noisy { function __construct(public string $name) {} function __destruct() { echo "destruct $this->name\n"; } }
class Failing extends Noisy { function fail() { throw new Exception; } }
function f() { defer new Failing("receiver")->fail(); return new Noisy("result"); }
try { $result = f(); } catch (Exception) { echo "caught\n"; }
--EXPECT--
destruct receiver
destruct result
caught
