<?php
// Keeps this many lists of a million ints alive until it reads a line, so that the runner can measure the heap.
declare(strict_types=1);

$lists = [];
for ($left = (int) $argv[1]; $left > 0; $left--) {
    $list = [];
    for ($i = 0; $i < 1_000_000; $i++) $list[] = $i * 7;
    $lists[] = $list;
}
echo "ready\n";
fgets(STDIN);
echo count($lists), "\n";
