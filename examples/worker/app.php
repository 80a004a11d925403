<?php
// A worker script. Run: bin/phpjvm serve examples/worker/app.php
declare(strict_types=1);

final class OrderFailed extends RuntimeException
{
    public static int $cleanups = 0;

    public function __destruct()
    {
        self::$cleanups++;
    }
}

function home(int $served): void
{
    $name = is_string($_GET['name'] ?? null) ? $_GET['name'] : 'world';
    echo '<h1>Hello, ', htmlspecialchars($name), "</h1>\n";
    echo "<p>This worker: request $served, ", OrderFailed::$cleanups, " cleanups.</p>\n";
}

function countdown(): void
{
    header('Content-Type: text/plain');
    for ($left = 3; $left > 0; $left--) {
        echo "$left\n";
        flush();
        sleep(1);
    }
}

function order(): never
{
    defer error_log('order ended');
    throw new OrderFailed('out of stock');
}

// The top level runs once in each worker, and the closure once for each request.
$served = 0;
oxphp_worker(function () use (&$served): void {
    $served++;
    match (parse_url($_SERVER['REQUEST_URI'], PHP_URL_PATH)) {
        '/' => home($served),
        '/countdown' => countdown(),
        '/order' => order(),
        default => http_response_code(404),
    };
});
