--TEST--
During exit() deferred calls precede the release of locals, may exit again, and cannot have their exceptions caught
--FILE--
<?php
class Noisy { function __construct(public string $name) {} function __destruct() { echo "destruct $this->name\n"; } }
function fail($message) { throw new Exception($message); }
set_exception_handler(function ($e) { echo "uncaught ", $e->getMessage(), "\n"; });

function leave(Noisy $parameter) { defer printf("last\n"); defer exit("again\n"); defer fail("late"); exit("first\n"); }
defer printf("top level\n");
try { leave(new Noisy("parameter")); } catch (Exception) { echo "must not catch\n"; }
--EXPECT--
first
uncaught late
again
last
destruct parameter
top level
