--TEST--
Ranges, totals, slices, merges and variables
--FILE--
<?php
function show(callable $f) { try { echo json_encode($f(), JSON_PRESERVE_ZERO_FRACTION), "\n"; } catch (Throwable $e) { echo $e::class, ": ", $e->getMessage(), "\n"; } }
set_error_handler(function ($level, $message) { echo "[$message] "; });
foreach ([[1, 7, 3], [5, 1, -2], [1, 5, -1], [1, 2, 5], [1, 3, 1.0], [0, 1, 0.3], ['a', 'e', 2], ['a', 'c', 1.5], ['1', '3'], ['1', 3],
    ['', 'c'], ['ab', 'c'], [0, INF], [1, 1, 0], [0, PHP_INT_MAX], [1e18, 0], [PHP_INT_MAX - 1, PHP_INT_MAX]] as $arguments) show(fn () => range(...$arguments));
show(fn () => [array_sum([PHP_INT_MAX, 1]), array_sum([0.5, 1.5]), array_sum(['1', true, null, [1], 'a', '2x']), array_product([]), array_product([2, '1.5'])]);
$map = ['a' => 1, 5 => 2, 'b' => 3, 9 => 4];
show(fn () => [array_slice($map, 1, -1), array_slice($map, -3, 2, true), array_slice($map, 9), array_reverse($map), array_pad($map, -5, 0), array_chunk($map, 3, true)]);
show(function () use ($map) { return [array_splice($map, 1, 2, ['k' => 7, 8]), array_unshift($map, 0), array_shift($map), array_pop($map), $map]; });
show(function () { $a = [1, 2, 3, 4]; return [array_splice($a, 1, 1, ['x', 'y']), array_splice($a, -1), array_splice($a, 0, 0, 7), array_unshift($a, 1.5), $a]; });
show(fn () => [array_fill(-2, 3, 0), array_fill_keys([1.5, '2', true], 0), array_flip([1, 'a', 1.5]), array_count_values([1, '1', 'a'])]);
show(fn () => array_merge_recursive(['a' => [1], 'b' => null, 2], ['a' => 2, 'b' => ['c' => 3], 4]));
show(fn () => array_replace_recursive(['a' => [1, 2], 'b' => 1], ['a' => [1 => 5], 'b' => [3]]));
show(fn () => array_column([['a' => 1, 'k' => 'x'], (object) ['a' => null], ['k' => 'y']], 'a', 'k'));
show(fn () => [array_map(null, [1, 2], ['a']), array_map(fn ($x) => $x / 2, $map), array_filter($map, fn ($v, $k) => $k === 'b' || $v == 2, ARRAY_FILTER_USE_BOTH)]);
show(fn () => [array_reduce($map, fn ($c, $x) => [...$c, $x], []), array_find_key($map, fn ($v) => $v > 2), array_all([], 'is_int'), array_last($map)]);
show(function () { $x = 1; $a = [&$x, 2]; $m = array_merge($a, [3]); $s = array_slice($a, 0, 1); $x = 9; return [$m, $s]; });
show(function () { $a = [1, [2, 3], 4]; $b = $a; array_walk_recursive($a, function (&$v, $k, $n) { $v *= $n; }, 10); return [$a, $b]; });
show(function () { $a = [1, 2, 3]; array_walk($a, function ($v, $k) use (&$a) { echo $v; if ($k == 0) { unset($a[1]); $a[] = 4; } }); return $a; });
show(function () { $a = 1; $n = extract(['a' => 2, 'b' => 3, 4, '1x' => 5], EXTR_PREFIX_SAME, 'p'); return [$n, compact('a', ['b', ['p_a']], 'missing')]; });
show(function () { $a = [1, 2]; return [next($a), next($a), prev($a), key($a), end($a), key($a), reset($a)]; });
foreach ([function (&$a) { array_splice($a, 0, 1); }, fn (&$a) => array_unshift($a, 8, 9), fn (&$a) => array_shift($a), fn (&$a) => array_pop($a), fn (&$a) => rsort($a)] as $i => $change) {
    $a = $i % 2 ? ['k' => 1, 2, 3, 4] : [1, 2, 3, 4];
    foreach ($a as $k => &$v) { echo $v; if ($v == 2 && $change) { $change($a); $change = null; } }
    unset($v);
    echo "\n";
}
--EXPECT--
[1,4,7]
[5,3,1]
ValueError: range(): Argument #3 ($step) must be greater than 0 for increasing ranges
ValueError: range(): Argument #3 ($step) must be less than the range spanned by argument #1 ($start) and argument #2 ($end)
[1,2,3]
[0.0,0.3,0.6,0.8999999999999999]
["a","c","e"]
[range(): Argument #3 ($step) must be of type int when generating an array of characters, inputs converted to 0] [0.0]
["1","2","3"]
[1,2,3]
[range(): Argument #1 ($start) must not be empty, casted to 0] [range(): Argument #1 ($start) must be a single byte string if argument #2 ($end) is a single byte string, argument #2 ($end) converted to 0] [0]
[range(): Argument #1 ($start) must be a single byte, subsequent bytes are ignored] ["a","b","c"]
ValueError: range(): Argument #2 ($end) must be a finite number, INF provided
ValueError: range(): Argument #3 ($step) cannot be 0
ValueError: The supplied range exceeds the maximum array size by 9223372035781033984 elements: start=0, end=9223372036854775807, step=1. Calculated size: 9223372036854775807. Maximum size: 1073741824.
ValueError: The supplied range exceeds the maximum array size by 999999998926258176.0 elements: start=0.0, end=1000000000000000000.0, step=1.0. Max size: 1073741824
[9223372036854775806,9223372036854775807]
[array_sum(): Addition is not supported on type array] [array_sum(): Addition is not supported on type string] [A non-numeric value encountered] [9.223372036854776e+18,2.0,4,1,3.0]
[{"0":2,"b":3},{"5":2,"b":3},[],{"0":4,"b":3,"1":2,"a":1},{"0":0,"a":1,"1":2,"b":3,"2":4},[{"a":1,"5":2,"b":3},{"9":4}]]
[{"0":2,"b":3},5,0,4,{"a":1,"0":7,"1":8}]
[[2],[4],[],6,[1.5,7,1,"x","y",3]]
[array_flip(): Can only flip string and integer values, entry skipped] [{"-2":0,"-1":0,"0":0},{"1.5":0,"2":0,"1":0},{"1":0,"a":1},{"1":2,"a":1}]
{"a":[1,2],"b":{"0":null,"c":3},"0":2,"1":4}
{"a":[1,5],"b":[3]}
{"x":1,"0":null}
[[[1,"a"],[2,null]],{"a":0.5,"5":1,"b":1.5,"9":2},{"5":2,"b":3}]
[[1,2,3,4],"b",true,4]
[[9,2,3],[9]]
[[10,[20,30],40],[1,[2,3],4]]
134{"0":1,"2":3,"3":4}
[compact(): Undefined variable $missing] [2,{"a":1,"b":3,"p_a":2}]
[2,false,false,null,2,1,1]
1234
1234
1234
123
1221
