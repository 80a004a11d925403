--TEST--
A compound assignment converts its key once, and creates a missing element before the operator runs
--FILE--
<?php
function attempt(callable $action): void {
    try {
        var_dump($action());
    } catch (Throwable $e) {
        echo $e->getMessage(), "\n";
    }
}
$counts = [];
attempt(function () use (&$counts) { return $counts['k'] %= 0; });
$counts[null] = 1;
$counts[null] += 1;
$counts[1.5] .= 'x';
$counts[1.5]++;
echo json_encode($counts), "\n";
set_error_handler(function () use (&$counts, &$copy) { $copy = $counts; });
$counts[2.5] = 1;
echo json_encode([$counts, $copy]), "\n";
--EXPECTF--
Warning: Undefined array key "k" in %s on line 10
Modulo by zero

Deprecated: Using null as an array offset is deprecated, use an empty string instead in %s on line 11

Deprecated: Using null as an array offset is deprecated, use an empty string instead in %s on line 12

Deprecated: Implicit conversion from float 1.5 to int loses precision in %s on line 13

Warning: Undefined array key 1 in %s on line 13

Deprecated: Implicit conversion from float 1.5 to int loses precision in %s on line 14

Deprecated: Increment on non-numeric string is deprecated, use str_increment() instead in %s on line 14
{"k":null,"":2,"1":"y"}
[{"k":null,"":2,"1":"y"},{"k":null,"":2,"1":"y"}]
