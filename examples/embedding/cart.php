<?php
declare(strict_types=1);

final class Cart
{
    /** @var array<string, int> */
    private array $counts = [];

    public function add(string $item, int $count): void
    {
        if ($count < 1) throw new InvalidArgumentException("Cannot add $count of $item");
        $this->counts[$item] = ($this->counts[$item] ?? 0) + $count;
    }

    /** @param callable(string): int $priceOf */
    public function total(callable $priceOf): int
    {
        $total = 0;
        foreach ($this->counts as $item => $count) $total += $count * $priceOf($item);
        return $total;
    }

    public function show(): void
    {
        foreach ($this->counts as $item => $count) echo "$count x $item\n";
    }
}

function withTax(int $cents): int
{
    return intdiv($cents * 121, 100);
}
