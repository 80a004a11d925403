--TEST--
A frame shows the current values of the passed arguments, and the extra ones
--FILE--
<?php
function show(array $trace): void {
    foreach ($trace as $frame) {
        echo $frame["class"] ?? "", $frame["type"] ?? "", preg_replace("/:.*/", "}", $frame["function"]), " ",
            isset($frame["object"]) ? get_class($frame["object"]) : "-", " ", json_encode($frame["args"] ?? null), "\n";
    }
    echo "\n";
}
function modified($number, float $real, array $list, $gone, $optional = 5) { $number++; $list[] = 2; unset($gone); show(debug_backtrace()); }
modified(1, 2, [1], "x");
function extra($first) { show(debug_backtrace()); }
extra(1, 2.5, "three");
function variadic($first, ...$rest) { $rest = null; show(debug_backtrace()); }
variadic(1, 2, name: 3);
function skipped($first = 1, $second = 2, $third = 3) { show(debug_backtrace()); }
skipped(second: 7);
function by_name($value) { $name = "value"; $$name = "changed"; show(debug_backtrace()); }
by_name("original");
function by_reference(&$value) { debug_backtrace()[0]["args"][0] = "written"; }
by_reference($variable);
echo $variable, "\n";
function count_down(int $count): int { if ($count === 0) show(debug_backtrace()); return $count ? count_down($count - 1) : 0; }
count_down(2);
--EXPECT--
modified - [2,2,[1,2],null]

extra - [1,2.5,"three"]

variadic - {"0":1,"1":2,"name":3}

skipped - [1,7]

by_name - ["changed"]


count_down - [0]
count_down - [1]
count_down - [2]

