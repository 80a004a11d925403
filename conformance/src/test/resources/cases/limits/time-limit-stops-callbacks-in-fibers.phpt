--TEST--
The time limit stops recursion through callbacks and generators in a fiber
--FILE--
<?php
ini_set('max_execution_time', '1');
function walk(int $depth): Generator { yield $depth ? array_map(fn($next) => walk($next)->current(), [$depth - 1, $depth - 1]) ? 1 : 0 : 0; }
new Fiber(fn() => walk(70)->current())->start();
--EXPECTF--
Fatal error: Maximum execution time of 1 second exceeded in %s on line 3
