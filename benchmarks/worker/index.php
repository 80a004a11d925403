<?php
// Renders a shop page with Twig: once for each run under PHP-FPM, and again and again in a worker.
declare(strict_types=1);

use Twig\Environment;
use Twig\Loader\FilesystemLoader;

error_reporting(E_ALL & ~E_DEPRECATED);
set_include_path('/usr/share/php');
require 'Twig/autoload.php';

final class Product
{
    /** @param list<string> $tags */
    public function __construct(public string $name, private int $cents, public array $tags, private int $stock) {}

    public function getPrice(): float
    {
        return $this->cents / 100;
    }

    public function isAvailable(): bool
    {
        return $this->stock > 0;
    }
}

$twig = new Environment(new FilesystemLoader(__DIR__ . '/templates'), ['cache' => getenv('TWIG_CACHE'), 'auto_reload' => false]);

$handler = function () use ($twig): void {
    $page = (int) ($_GET['page'] ?? 1);
    $products = [];
    for ($id = $page * 30; $id < ($page + 1) * 30; $id++) {
        $products[] = new Product("Nuts & bolts, size $id", 199 + $id * 37, ['steel', 'm' . $id % 12], $id % 7);
    }
    echo $twig->render('shop.twig', ['page' => $page, 'products' => $products]);
};

if (function_exists('oxphp_worker')) {
    oxphp_worker($handler);
} else {
    $handler();
}
