--TEST--
Fast paths in loops and the version for ints give way at the edges
--FILE--
<?php
function twice($n) { return $n + $n; }
function down($n, $step) { return $n <= 0 ? $n : down($n - $step, $step); }
foreach ([1, PHP_INT_MAX, 1.5, "7", null, true] as $value) var_dump(twice($value));
var_dump(down(7, 2), down(7, 2.5), down(PHP_INT_MIN + 1, 5));
function walk($list, $keys) {
    $sum = 0;
    foreach ($keys as $key) { $sum += $list[$key] ?? 100; $list[$key] = $sum; $list[] = $key; }
    return json_encode($list);
}
echo walk([1, 2, 3], [0, 2, 5, -1]), walk([1.5, 2.5], [1, 0, 2]), walk([1, "2", 3.5], [1, "1", 2]), "\n";
function edges() {
    for ($i = PHP_INT_MAX - 1, $n = 0; $n < 3; $i++, $n++) var_dump($i, $i * 2, -$i - 2);
    $grid = [[1, 2], [3.5, 4.5], "ab", new ArrayObject([8, 9])];
    $alias = &$grid[0];
    for ($i = 0; $i < 4; $i++) for ($j = 0; $j < 2; $j++) echo $grid[$i][$j], " ";
    $alias = [6, 7];
    for ($j = 0; $j < 3; $j++) echo $grid[0][$j], "\n";
}
edges();
--EXPECTF--
int(2)
float(1.8446744073709552E+19)
float(3)
int(14)
int(0)
int(2)
int(-1)
float(-0.5)
int(-9223372036854775807)
{"0":1,"1":2,"2":4,"3":0,"4":2,"5":104,"6":5,"-1":204,"7":-1}[4,2.5,5,0,2][1,4,7.5,1,"1",2]
int(9223372036854775806)
float(1.8446744073709552E+19)
int(-9223372036854775808)
int(9223372036854775807)
float(1.8446744073709552E+19)
float(-9.223372036854776E+18)
float(9.223372036854776E+18)
float(1.8446744073709552E+19)
float(-9.223372036854776E+18)
1 2 3.5 4.5 a b 8 9 6
7

Warning: Undefined array key 2 in %s on line 18

