<?php

declare(strict_types=1);

namespace Money;

final readonly class Euros
{
    public function __construct(public int $cents)
    {
    }

    public function __toString(): string
    {
        return sprintf('%d.%02d EUR', intdiv($this->cents, 100), $this->cents % 100);
    }
}
