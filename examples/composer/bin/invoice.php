<?php

declare(strict_types=1);

// Run `composer install` in the project directory first; it needs no network.
require __DIR__ . '/../vendor/autoload.php';

use Invoice\Invoice;
use Money\Euros;

echo new Invoice($argv[1] ?? 'the corner cafe', ['tea' => new Euros(350), 'scones' => new Euros(825)])->render();
