--TEST--
Lines are exact at the 16-bit boundary and in a function that spans more than 65,535 of them
--FILE--
<?php
$source = "function get_lines() {";
$line = 1;
foreach ([2, 59999, 60000, 65535, 65536, 65538, 131072, 200000] as $next) {
    $source .= str_repeat("\n", $next - $line) . "yield new Exception()->getLine();";
    $line = $next;
}
eval($source . "}");
echo implode(" ", iterator_to_array(get_lines())), "\n";
--EXPECT--
2 59999 60000 65535 65536 65538 131072 200000
