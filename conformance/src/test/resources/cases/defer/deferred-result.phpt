--TEST--
A deferred call's result is released as that of a call statement is: before the callee's variables and its receiver
--FILE--
<?php
class Noisy { function __construct(public string $name) {} function __destruct() { echo "destruct $this->name\n"; } }
class Maker extends Noisy { function make() { $local = new Noisy("local"); return new Noisy("result"); } }
function f() { defer new Maker("single")->make(); foreach ([1] as $turn) defer new Maker("looped")->make(); }
f();
--EXPECT--
destruct result
destruct local
destruct looped
destruct result
destruct local
destruct single
