--TEST--
Array search, set and sort functions
--FILE--
<?php
require __DIR__ . '/inspect.inc';
$left = ['a' => 'x', 'B' => 'y', 'c' => 'Z', 5 => 'w'];
$right = ['A' => 'x', 'B' => 'Y', 'c' => 'Z', 6 => 'w'];
print_calls('array_diff_assoc array_intersect_assoc array_replace', [$left, $right], [$left]);
print_calls('array_diff_ukey array_diff_uassoc array_udiff_assoc array_uintersect array_intersect_ukey array_intersect_uassoc array_uintersect_assoc',
    [$left, $right, 'strcasecmp']);
print_calls('array_udiff_uassoc array_uintersect_uassoc', [$left, $right, 'strcasecmp', 'strcmp'], [$left, $right, 'strcmp', 'strcasecmp']);
print_calls('array_find array_any', [$left, fn ($value, $key) => is_int($key)], [[], fn () => true]);
print_calls('array_combine', [['a', 1.5, true], [1, 2, 3]], [[1], []]);
print_calls('array_change_key_case', [['a' => 1, 'A' => 2, 3 => 3]], [$left, CASE_UPPER]);
print_calls('pos sizeof array_key_first array_first array_is_list array_values', [$left], [[]], [[1 => 'a', 0 => 'b']]);
print_calls('in_array array_search', ['1e1', [1, 10]], ['10', [10], true], [null, ['a' => 0]], [0, ['a']]);
print_calls('key_exists', ['5', $left], ['b', $left], [null, ['' => 1]], [[], $left]);
$files = ['img12', 'IMG10', 'img2', 'img02', 'Img1'];
foreach (['arsort', 'natsort', 'natcasesort'] as $sort) print_results(function () use ($sort, $files) { $sort($files); return $files; });
print_results(function () use ($left) { uksort($left, fn ($a, $b) => strcasecmp($b, $a)); return $left; });
--EXPECT--
array_diff_assoc: ["a" => "x", "B" => "y", 5 => "w"] ["a" => "x", "B" => "y", "c" => "Z", 5 => "w"]
array_intersect_assoc: ["c" => "Z"] ["a" => "x", "B" => "y", "c" => "Z", 5 => "w"]
array_replace: ["a" => "x", "B" => "Y", "c" => "Z", 5 => "w", "A" => "x", 6 => "w"] ["a" => "x", "B" => "y", "c" => "Z", 5 => "w"]
array_diff_ukey: [5 => "w"]
array_diff_uassoc: ["B" => "y", 5 => "w"]
array_udiff_assoc: ["a" => "x", 5 => "w"]
array_uintersect: ["a" => "x", "B" => "y", "c" => "Z", 5 => "w"]
array_intersect_ukey: ["a" => "x", "B" => "y", "c" => "Z"]
array_intersect_uassoc: ["a" => "x", "c" => "Z"]
array_uintersect_assoc: ["B" => "y", "c" => "Z"]
array_udiff_uassoc: ["a" => "x", 5 => "w"] ["B" => "y", 5 => "w"]
array_uintersect_uassoc: ["B" => "y", "c" => "Z"] ["a" => "x", "c" => "Z"]
array_find: "w" NULL
array_any: true false
array_combine: ["a" => 1, "1.5" => 2, 1 => 3] ValueError: array_combine(): Argument #1 ($keys) and argument #2 ($values) must have the same number of elements
array_change_key_case: ["a" => 2, 3 => 3] ["A" => "x", "B" => "y", "C" => "Z", 5 => "w"]
pos: "x" false "a"
sizeof: 4 0 2
array_key_first: "a" NULL 1
array_first: "x" NULL "a"
array_is_list: false true false
array_values: ["x", "y", "Z", "w"] [] ["a", "b"]
in_array: true false true false
array_search: 1 false "a" false
key_exists: true false [Using null as the key parameter for array_key_exists() is deprecated, use an empty string instead] true TypeError: key_exists(): Argument #1 ($key) must be a valid array offset type
[2 => "img2", 0 => "img12", 3 => "img02", 4 => "Img1", 1 => "IMG10"]
[1 => "IMG10", 4 => "Img1", 3 => "img02", 2 => "img2", 0 => "img12"]
[3 => "img02", 4 => "Img1", 2 => "img2", 1 => "IMG10", 0 => "img12"]
["c" => "Z", "B" => "y", "a" => "x", 5 => "w"]
