<?php

declare(strict_types=1);

// A lazy argument is evaluated when the function first reads it, or never. Callers write an ordinary call.

final class Log
{
    public function __construct(private readonly bool $verbose)
    {
    }

    public function debug(lazy $message): void
    {
        if ($this->verbose) {
            echo "debug: $message\n";
        }
    }
}

final class Cache
{
    /** @var array<string, int> */
    private array $values = [];

    public function remember(string $key, lazy $value): int
    {
        return $this->values[$key] ??= $value;
    }
}

function queryStock(string $item): int
{
    echo "querying the stock of $item\n";
    return strlen($item) * 10;
}

$cache = new Cache();
foreach (['tea', 'coffee', 'tea'] as $item) {
    echo $cache->remember($item, queryStock($item)), " of $item\n";
}

new Log(verbose: false)->debug('sugar: ' . queryStock('sugar'));
new Log(verbose: true)->debug('milk: ' . queryStock('milk'));
