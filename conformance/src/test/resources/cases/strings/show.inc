<?php
set_error_handler(function ($level, $message) { echo "[$message] "; });

function show(mixed $value): string
{
    if (is_string($value)) return '"' . addcslashes($value, "\0..\37" . (preg_match('//u', $value) ? '' : "\177..\377")) . '"';
    if (!is_array($value)) return var_export($value, true);
    $items = [];
    foreach ($value as $key => $item) $items[] = (array_is_list($value) ? '' : show($key) . ' => ') . show($item);
    return '[' . implode(', ', $items) . ']';
}

/** Prints what a function gives or throws, on one line. */
function t(callable $test): void
{
    try {
        echo show($test()), "\n";
    } catch (Throwable $thrown) {
        echo $thrown::class, ': ', $thrown->getMessage(), "\n";
    }
}
