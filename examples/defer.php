<?php

declare(strict_types=1);

// Each cleanup stands beside what it undoes, and runs however the function ends: last deferred, first run.

function say(string $message): void
{
    echo $message, "\n";
}

function totalOf(string $csv): int
{
    $stream = fopen('php://memory', 'w+');
    defer say('  closed the stream');
    defer fclose($stream);

    fwrite($stream, $csv);
    rewind($stream);
    $total = 0;
    while (($row = fgetcsv($stream, escape: '')) !== false) {
        [$item, $cents] = $row;
        if (!ctype_digit($cents)) {
            throw new UnexpectedValueException("'$cents' is no price");
        }
        say("  reserved $item");
        defer say("  released $item");
        $total += (int) $cents;
    }
    return $total;
}

foreach (["tea,350\nscone,275\n", "coffee,300\ncake,free\n"] as $number => $order) {
    say("Order $number");
    try {
        say('  total: ' . totalOf($order));
    } catch (UnexpectedValueException $refusal) {
        say('  refused: ' . $refusal->getMessage());
    }
}
