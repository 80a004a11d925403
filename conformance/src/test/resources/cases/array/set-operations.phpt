--TEST--
Differences and intersections, with the calls that their callbacks see
--FILE--
<?php
function show(callable $f) { try { echo json_encode($f(), JSON_PRESERVE_ZERO_FRACTION), "\n"; } catch (Throwable $e) { echo $e::class, ": ", $e->getMessage(), "\n"; } }
set_error_handler(function ($level, $message) { echo "[$message] "; });
$a = ['x' => 3, 'y' => 1, 5 => 2, 'Z' => 2, 7 => '4'];
$b = ['y' => 1, 'z' => 2, 5 => 9, 4];
$c = [7 => 4, 'y' => '1', 'q' => 2];
foreach (['diff', 'intersect'] as $op) {
    foreach (["$op", "{$op}_key", "{$op}_assoc"] as $name) show(fn () => [("array_$name")($a, $b), ("array_$name")($a, $b, $c)]);
    $log = function ($x, $y) { echo "$x$y "; return strcasecmp($x, $y); };
    foreach (["u$op", "{$op}_ukey", "{$op}_uassoc", "u{$op}_assoc"] as $name) show(fn () => ("array_$name")($a, $b, $c, $log));
    show(fn () => ("array_u{$op}_uassoc")($a, $b, $log, $log));
}
show(fn () => array_udiff([1]));
show(fn () => array_udiff([1], 1, 'strcmp'));
show(fn () => array_diff([[1], 2], [2]));
show(function () { $u = array_unique([1, '1', 2, 2.0]); $u[] = 'next'; $i = array_intersect([1, 2, 3], [1]); $i[] = 'next'; return [$u, $i]; });
--EXPECT--
[{"x":3},{"x":3}]
[{"x":3,"Z":2,"7":"4"},{"x":3,"Z":2}]
[{"x":3,"5":2,"Z":2,"7":"4"},{"x":3,"5":2,"Z":2}]
31 21 32 32 22 34 12 29 94 24 41 21 42 11 12 22 22 23 34 31 32 34 34 44 {"x":3}
xy y5 x5 yZ Z7 y7 x7 57 yz z5 y5 z6 y6 56 7y yq 7q 55 75 76 7y 7z 77 x5 x6 xy xz x7 xq xy y5 y6 yy Z5 Z6 Zy Zz {"x":3}
xy y5 x5 yZ Z7 y7 x7 57 yz z5 y5 z6 y6 56 7y yq 7q 55 57 5q 5y 75 76 7y 7z 77 x5 x6 xy xz x7 xq xy y5 y6 yy Z5 Z6 Zy Zz {"x":3,"5":2}
11 29 44 {"x":3,"5":2,"Z":2}
xy y5 x5 yZ Z7 y7 x7 57 yz z5 y5 z6 y6 56 55 29 75 76 7y 7z x5 x6 xy xz y5 y6 yy 11 Z5 Z6 Zy Zz 22 {"x":3,"5":2,"7":"4"}
[{"y":1,"5":2,"Z":2,"7":"4"},{"y":1,"5":2,"Z":2,"7":"4"}]
[{"y":1,"5":2},{"y":1}]
[{"y":1},{"y":1}]
31 21 32 32 22 34 12 29 94 24 41 21 42 11 11 12 22 22 22 23 34 44 44 44 {"y":1,"5":2,"Z":2,"7":"4"}
xy y5 x5 yZ Z7 y7 x7 57 yz z5 y5 z6 y6 56 7y yq 7q 55 57 76 7y xy yy y7 yq yy Zz {"y":1}
xy y5 x5 yZ Z7 y7 x7 57 yz z5 y5 z6 y6 56 7y yq 7q 55 75 76 7y xy yy y7 yq yy Zz {"y":1}
11 11 29 {"y":1}
xy y5 x5 yZ Z7 y7 x7 57 yz z5 y5 z6 y6 56 55 29 75 76 7y xy yy 11 Zz 22 {"y":1,"Z":2}
ArgumentCountError: array_udiff() expects at least 2 arguments, 1 given
TypeError: array_udiff(): Argument #2 must be of type array, int given
[Array to string conversion] [[1]]
[{"0":1,"2":2,"3":"next"},{"0":1,"3":"next"}]
