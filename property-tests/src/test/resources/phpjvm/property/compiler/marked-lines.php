<?php

declare(strict_types=1);

namespace App;

use PhpJvm\Lazy;

defer trace('marker');

interface Logger
{
    public function log(#[Lazy] string $message = 'marker'): void;
}

final class FileLogger implements Logger
{
    public function __construct(lazy $path)
    {
        echo "$path", 'marker';
    }

    public function log(
        #[Lazy]
        ?string $message = 'marker',
    ): void {
        $file = fopen('marker', 'a');
        defer @fclose(
            $file ?: 'marker',
        );
        echo isset($message) ? <<<TEXT
            first $message
            second
            TEXT : 'marker';
    }
}

function trace(lazy $text): void
{
    echo 'marker', $text;
}

function run(?Logger $logger, array $names): void
{
    foreach ($names as $name) {
        defer $logger
            ?->log('marker');
        defer (function () use ($name): void {
            echo 'marker', $name;
        })();
        $logger->log('marker' . $name);
        $logger?->log(
            'marker'
            . strtoupper($name)
            . 'marker',
        );
    }
    (new FileLogger(implode(',', [
        'marker',
    ])))->log(implode(array_map(function (string $name): string {
        return 'marker' . $name;
    }, $names)));
    trace(
        'marker'
    );
}
?>
text
<?= 'marker' ?>
<?php echo 'marker';
