--TEST--
The same eval() makes new classes, closures and static variables each time
--FILE--
<?php
$made = [];
for ($i = 0; $i < 3; $i++) {
    $made[] = eval('static $n = 0; $n++; return [new class { public static $count = 0; }, function () { static $calls = 0; return ++$calls; }, $n, $i];');
}
$made[0][0]::$count++;
var_dump($made[0][0]::class === $made[1][0]::class, $made[1][0]::$count, $made[0][1](), $made[0][1](), $made[1][1](), $made[2][2], $made[2][3]);
for ($i = 0; $i < 2; $i++) {
    eval('echo $missing;');
    eval('if (!function_exists("once")) { function once() { return new Exception; } }');
    echo once()->getLine(), "\n";
}
--EXPECTF--
bool(false)
int(0)
int(1)
int(2)
int(1)
int(1)
int(2)

Warning: Undefined variable $missing in %s(9) : eval()'d code on line 1
1

Warning: Undefined variable $missing in %s(9) : eval()'d code on line 1
1
