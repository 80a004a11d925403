--TEST--
memory_limit does not count garbage, and counts a shared value once
--FILE--
<?php
ini_set('memory_limit', '8M');
function run(): int {
    $text = str_repeat('x', 3 << 20);
    $list = range(1, 100000);
    $copies = array_fill(0, 100, [$text, $list]);
    $total = 0;
    for ($step = 0; $step < 100; $step++) {
        $copies[] = $text;
        $total += strlen(str_repeat('y', 1 << 20));
    }
    return $total + count($copies) + count($list) + strlen($text);
}
echo run(), "\n";
$kept = str_repeat('z', 5 << 20);
var_dump(ini_set('memory_limit', '3M'), ini_get('memory_limit'));
--EXPECTF--
108103528

Warning: Failed to set memory limit to 3145728 bytes (Current memory usage is %d bytes) in %s on line 16
bool(false)
string(2) "8M"
