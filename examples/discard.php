<?php

declare(strict_types=1);

// An exception that nobody catches is still destroyed. Its destructor runs once and what it holds is freed, before
// the shutdown functions run. Had the destructor thrown, that exception would be reported and discarded in turn.

final class Lock
{
    public function __construct(private readonly string $name)
    {
        echo "locked $name\n";
    }

    public function __destruct()
    {
        echo "unlocked $this->name\n";
    }
}

final class ImportFailed extends RuntimeException
{
    public function __construct(string $message, private readonly Lock $lock)
    {
        parent::__construct($message);
    }

    public function __destruct()
    {
        echo "rolling the import back\n";
    }
}

function import(string $table): never
{
    throw new ImportFailed("row 7 of $table has no key", new Lock($table));
}

set_exception_handler(function (Throwable $uncaught): void {
    echo 'uncaught ', $uncaught::class, ': ', $uncaught->getMessage(), "\n";
});
register_shutdown_function(function (): void {
    echo "shutting down\n";
});

import('customers');
