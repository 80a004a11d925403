--TEST--
A lazy argument captures more variables than one instruction takes
--FILE--
<?php
function force(lazy $value) { return $value; }
$list = implode(", ", array_map(fn($i) => "\$v$i", range(1, 100)));
eval("function sum_lazily($list) { return force(array_sum(array_merge($list))); }");
echo sum_lazily(...array_chunk(range(1, 100), 1)), "\n";
--EXPECT--
5050
