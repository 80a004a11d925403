<?php
declare(strict_types=1);

spl_autoload_register(function (string $class): void {
    require __DIR__ . '/' . strtr($class, '\\', '/') . '.php';
});

echo new Text\Template('greeting')->render(['name' => $argv[1] ?? 'world', 'zone' => date_default_timezone_get()]);
