--TEST--
A generator can be dropped although one of its variables is only ever an int
--FILE--
<?php
function g1($x, $y) {
    $i = 57;
    try {
        if (true) {
        }
    } catch (Exception $e) {
        say(36, $i, $j, $a, $b);
    }
    yield 0;
}
$g = g1(1, 2);
$g = null;
echo "dropped\n";
--EXPECT--
dropped
