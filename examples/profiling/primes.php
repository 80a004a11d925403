<?php
declare(strict_types=1);

function isPrime(int $n): bool
{
    for ($divisor = 2; $divisor * $divisor <= $n; $divisor++) {
        if ($n % $divisor === 0) return false;
    }
    return true;
}

function countPrimes(int $limit): int
{
    $count = 0;
    for ($n = 2; $n < $limit; $n++) {
        if (isPrime($n)) $count++;
    }
    return $count;
}

echo countPrimes((int) ($argv[1] ?? 3_000_000)), "\n";
