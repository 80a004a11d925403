--TEST--
A fiber suspends at any depth, and its traces are complete
--FILE--
<?php
function descend(int $depth): int {
    return $depth === 0 ? Fiber::suspend(count(debug_backtrace())) : 1 + descend($depth - 1);
}
$fiber = new Fiber(descend(...));
echo $fiber->start(20000), "\n";
$fiber->resume(5);
echo $fiber->getReturn(), "\n";
--EXPECT--
20002
20005
