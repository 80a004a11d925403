--TEST--
get_defined_vars() holds on to nothing when a lazy parameter throws
--FILE--
<?php
class Noisy { function __construct(public string $name) {} function __destruct() { echo "destruct $this->name\n"; } }
function f($first, lazy $second) { return get_defined_vars(); }
try { f(new Noisy("first"), throw new Exception); } catch (Exception) { echo "caught\n"; }
--EXPECT--
destruct first
caught
