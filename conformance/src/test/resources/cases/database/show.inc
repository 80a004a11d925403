<?php
/** Prints the result of each action on one line, or the exception that it throws. */
function show(callable ...$actions): void
{
    foreach ($actions as $action) {
        try {
            echo preg_replace('/\s+/', ' ', var_export($action(), true)), "\n";
        } catch (Throwable $e) {
            echo $e::class, ' ', var_export($e->getCode(), true), ': ', $e->getMessage(), "\n";
        }
    }
}
