--TEST--
A deep trace is complete after many shallow ones, and inside a fiber
--FILE--
<?php
function count_frames(int $depth): int { return $depth > 1 ? count_frames($depth - 1) : count(new Exception()->getTrace()); }
for ($i = 0; $i < 300; $i++) count_frames(2);
echo count_frames(1500), "\n";
new Fiber(function () { echo count_frames(1500), "\n"; })->start();
--EXPECT--
1500
1502
