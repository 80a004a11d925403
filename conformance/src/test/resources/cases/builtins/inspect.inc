<?php
set_error_handler(function ($level, $message) { echo "[$message] "; });

/** Formats a value on one line. An object appears as its class, followed by its name or time if it has one. */
function format_value(mixed $value): string
{
    if (is_string($value)) {
        $text = strtr($value, [__DIR__ => 'DIR']);
        return '"' . addcslashes($text, "\0..\37" . (preg_match('//u', $text) ? '' : "\177..\377")) . '"';
    }
    if ($value instanceof DateTimeInterface) return $value::class . $value->format('(Y-m-d H:i:s.u e)');
    if (is_object($value)) {
        $isNamed = $value instanceof Reflector || $value instanceof UnitEnum;
        $label = $value instanceof ReflectionType ? (string) $value : ($isNamed ? $value->name ?? '' : '');
        return get_debug_type($value) . ($label === '' ? '' : "($label)");
    }
    if (!is_array($value)) return is_scalar($value) || $value === null ? var_export($value, true) : get_debug_type($value);
    $items = [];
    foreach ($value as $key => $item) $items[] = (array_is_list($value) ? '' : format_value($key) . ' => ') . format_value($item);
    return '[' . implode(', ', $items) . ']';
}

function format_result(callable $function): string
{
    try {
        return format_value($function());
    } catch (Throwable $e) {
        return $e::class . ': ' . strtr($e->getMessage(), [__DIR__ => 'DIR']);
    }
}

/** Prints the result or exception of each function, one per line. */
function print_results(callable ...$functions): void
{
    foreach ($functions as $function) echo format_result($function), "\n";
}

/** Calls each of the space-separated methods without arguments, and prints the results on one line. */
function print_getters(object $object, string $methods): void
{
    foreach (preg_split('/\s+/', $methods) as $method) echo $method, '=', format_result(fn () => $object->$method()), '; ';
    echo "end\n";
}

/** Calls each of the space-separated functions with each argument list, and prints one line per function. */
function print_calls(string $functions, array ...$argumentLists): void
{
    foreach (preg_split('/\s+/', $functions) as $function) {
        echo $function, ':';
        foreach ($argumentLists as $arguments) echo ' ', format_result(fn () => $function(...$arguments));
        echo "\n";
    }
}

/** Iterates with explicit method calls, which foreach may bypass, and returns the key and value pairs. */
function iterate_manually(Iterator $iterator, int $maxCount = 20): array
{
    $pairs = [];
    for ($iterator->rewind(); $iterator->valid() && count($pairs) < $maxCount; $iterator->next()) $pairs[] = [$iterator->key(), $iterator->current()];
    return $pairs;
}

/** Creates an empty directory, makes it the working directory, and removes it at shutdown. */
function enter_temporary_directory(): void
{
    $directory = tempnam(sys_get_temp_dir(), 'case');
    unlink($directory);
    mkdir($directory);
    chdir($directory);
    $remove = function (string $path) use (&$remove): void {
        if (is_link($path) || !is_dir($path)) {
            unlink($path);
            return;
        }
        foreach (array_diff(scandir($path), ['.', '..']) as $name) $remove("$path/$name");
        rmdir($path);
    };
    register_shutdown_function($remove, $directory);
}
