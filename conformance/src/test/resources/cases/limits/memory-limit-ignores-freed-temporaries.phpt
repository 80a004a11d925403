--TEST--
memory_limit does not count a string whose variable was unset
--FILE--
<?php
ini_set('memory_limit', '8M');
function replace(string $text): int {
    $length = strlen($text);
    $text = '';
    $other = str_repeat('c', 5 << 20);
    return $length + strlen($other);
}
$first = str_repeat('a', 5 << 20);
echo strlen($first), "\n";
unset($first);
echo replace(str_repeat('b', 5 << 20)), "\n";
--EXPECT--
5242880
10485760
