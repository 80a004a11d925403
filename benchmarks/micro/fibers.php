<?php
// Times 20,000 fibers that are suspended at once, and then one resume with its suspend.

$start = hrtime(true);
$fibers = [];
for ($i = 0; $i < 20_000; $i++) {
    $fibers[] = $fiber = new Fiber(fn (int $n): int => $n + Fiber::suspend($n));
    $fiber->start($i);
}
foreach ($fibers as $fiber) $fiber->resume(1);
printf('20,000 fibers take %.2f s, ', (hrtime(true) - $start) / 1e9);

function measureSwitch(Fiber $fiber, int $count): float
{
    $start = hrtime(true);
    for ($i = 0; $i < $count; $i++) $fiber->resume($i);
    return (hrtime(true) - $start) / $count;
}

$counter = new Fiber(function (): never {
    for ($i = 0; ; $i++) Fiber::suspend($i);
});
$counter->start();
printf("and a switch %.0f ns\n", min(array_map(fn (): float => measureSwitch($counter, 20_000), range(1, 500))));
