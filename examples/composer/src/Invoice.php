<?php

declare(strict_types=1);

namespace Invoice;

use Money\Euros;

final class Invoice
{
    /** @param array<string, Euros> $prices */
    public function __construct(private readonly string $customer, private readonly array $prices)
    {
    }

    public function render(): string
    {
        $lines = '';
        foreach ($this->prices as $item => $price) {
            $lines .= sprintf("  %-8s %s\n", $item, $price);
        }
        return strtr(file_get_contents(__DIR__ . '/../templates/invoice.txt'), [
            '{customer}' => $this->customer,
            '{lines}' => rtrim($lines),
            '{total}' => new Euros(array_sum(array_column($this->prices, 'cents'))),
        ]);
    }
}
