--TEST--
switch, match and finally with more targets than one jump table holds
--FILE--
<?php
$cases = $arms = $returns = "";
for ($i = 0; $i < 520; $i++) {
    $cases .= "case $i: return 'case$i';";
    $arms .= "'key$i' => $i,";
    if ($i < 260) $returns .= "if (\$x === $i) return $i;";
}
eval("function by_switch(\$x) { switch (\$x) { $cases } return 'none'; }
    function by_match(\$x) { return match (\$x) { $arms default => -1 }; }
    function by_finally(\$x) { try { $returns } finally { echo '.'; } return -1; }");
foreach ([-1, 0, 255, 256, 257, 511, 512, 519, 520] as $x) echo by_switch($x), " ", by_match("key$x"), " ", by_finally($x), "\n";
--EXPECT--
none -1 .-1
case0 0 .0
case255 255 .255
case256 256 .256
case257 257 .257
case511 511 .-1
case512 512 .-1
case519 519 .-1
none -1 .-1
