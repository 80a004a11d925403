<?php
// Times a warm call of a Java method beside a call of a PHP function that does the same.

use Java\java\lang\Long;
use Java\java\util\BitSet;

function larger(int $a, int $b): int
{
    return $a < $b ? $b : $a;
}

final class Flags
{
    public function __construct(private array $words) {}

    public function get(int $index): bool
    {
        return ($this->words[$index >> 6] >> ($index & 63) & 1) === 1;
    }
}

/** Returns the nanoseconds for each of $count iterations, in the fastest of several runs. */
function measure(Closure $loop, int $count = 20_000_000): float
{
    $best = INF;
    for ($run = 0; $run < 12; $run++) {
        $start = hrtime(true);
        $loop($count);
        $best = min($best, (hrtime(true) - $start) / $count);
    }
    return $best;
}

$bits = BitSet::valueOf([5, 9]);
$flags = new Flags([5, 9]);
$pairs = [
    'static method' => [
        function (int $count): int { for ($i = $sum = 0; $i < $count; $i++) $sum ^= Long::max($i, $sum); return $sum; },
        function (int $count): int { for ($i = $sum = 0; $i < $count; $i++) $sum ^= larger($i, $sum); return $sum; },
    ],
    'instance method' => [
        function (int $count) use ($bits): int { for ($i = $set = 0; $i < $count; $i++) if ($bits->get($i & 127)) $set++; return $set; },
        function (int $count) use ($flags): int { for ($i = $set = 0; $i < $count; $i++) if ($flags->get($i & 127)) $set++; return $set; },
    ],
];
foreach ($pairs as $name => [$java, $php]) {
    [$javaTime, $phpTime] = [measure($java), measure($php)];
    printf("%-16s Java %.1f ns, PHP %.1f ns, ratio %.2f\n", $name, $javaTime, $phpTime, $javaTime / $phpTime);
}
