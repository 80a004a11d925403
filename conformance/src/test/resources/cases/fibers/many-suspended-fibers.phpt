--TEST--
Fibers keep their own variables while many are suspended
--FILE--
<?php
$fibers = [];
for ($index = 0; $index < 200; $index++) {
    $fibers[$index] = new Fiber(fn(int $first) => $first * Fiber::suspend());
    $fibers[$index]->start($index);
}
foreach ($fibers as $index => $fiber) $fiber->resume($index + 1);
echo array_sum(array_map(fn(Fiber $fiber) => $fiber->getReturn(), $fibers)), "\n";
--EXPECT--
2666600
