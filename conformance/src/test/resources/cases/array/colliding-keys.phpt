--TEST--
Keys with equal Java hash codes, so many that a quadratic table would not finish
--FILE--
<?php
$strings = [''];
for ($i = 0; $i < 17; $i++) $strings = [...array_map(fn($s) => "Aa$s", $strings), ...array_map(fn($s) => "BB$s", $strings)];
$ints = array_map(fn($i) => $i << 32 | $i, range(1, count($strings)));
foreach ([$strings, $ints] as $keys) {
    $table = array_flip($keys);
    echo count($table), ' ', count(array_unique($keys)), ' ', count(json_decode(json_encode($table), true)), ' ';
    echo count(unserialize(serialize($table))), ' ';
    foreach ($keys as $key) unset($table[$key]);
    echo count($table), "\n";
}
--EXPECT--
131072 131072 131072 131072 0
131072 131072 131072 131072 0
