--TEST--
Sorts compare the same pairs as PHP, also under an inconsistent order
--FILE--
<?php
function show(callable $f) { try { echo json_encode($f(), JSON_PRESERVE_ZERO_FRACTION), "\n"; } catch (Throwable $e) { echo $e::class, ": ", $e->getMessage(), "\n"; } }
set_error_handler(function ($level, $message) { echo "[$message] "; });
$state = 1;
function draw(int $below): int { global $state; $state = ($state * 1103515245 + 12345) % 2147483648; return ($state >> 8) % $below; }
foreach ([2, 3, 4, 5, 6, 7, 11, 16, 17, 40, 1023, 1024, 2500] as $size) {
    $list = [];
    for ($i = 0; $i < $size; $i++) $list[] = draw($size);
    echo $size;
    foreach ([fn ($a, $b) => $a <=> $b, fn ($a, $b) => $a % 3 - $b % 3, fn () => draw(3) - 1, fn ($a, $b) => $a > $b] as $order) {
        $log = '';
        $copy = $list;
        uasort($copy, function ($a, $b) use (&$log, $order) { $log .= "$a,$b "; return $order($a, $b); });
        echo ' ', crc32($log), '/', crc32(implode(',', array_keys($copy)));
    }
    echo "\n";
}
$mixed = [10, '9', 'a', '1e1', 1.5, true, null, 'B', '', 0, '10', 'b10', 'b9', -0.0, 0.0, '010', false, 'A', -3];
foreach ([SORT_REGULAR, SORT_NUMERIC, SORT_STRING, SORT_STRING | SORT_FLAG_CASE, SORT_NATURAL, SORT_NATURAL | SORT_FLAG_CASE] as $flags) {
    foreach (['asort', 'arsort'] as $sort) { $copy = $mixed; $sort($copy, $flags); echo implode(',', array_keys($copy)), ' '; }
    echo implode(',', array_keys(array_unique($mixed, $flags))), "\n";
}
show(function () { $a = [2.5, -1.0, -7.5, 0.0, 1e9]; $b = $a; sort($a); rsort($b); return [$a, $b]; });
show(function () { $a = [0.0, -0.0, 0.0, -1.0]; sort($a); return $a; });
show(function () { $a = ['b' => 1, 5 => 2, 'a' => 3, -1 => 4]; unset($a[5]); krsort($a); $a[] = 5; return $a; });
show(function () { $a = [3, 1, 3, 2]; $b = ['x' => 'p', 'q', 'r', 's']; array_multisort($a, SORT_DESC, $b, SORT_DESC, SORT_STRING); return [$a, $b]; });
show(function () { $a = [3, 1, 2]; usort($a, function ($x, $y) use (&$a) { $a = 'gone'; return $x <=> $y; }); return $a; });
--EXPECT--
2 68193794/3016054550 68193794/3016054550 68193794/3016054550[uasort(): Returning bool from comparison function is deprecated, return an integer less than, equal to, or greater than zero]  136160843/3016054550
3 4040204646/3269920119 4040204646/3269920119 3479110311/3446069464[uasort(): Returning bool from comparison function is deprecated, return an integer less than, equal to, or greater than zero]  2811973878/3269920119
4 3576898219/2638993464 3576898219/2638993464 795859228/3826212662[uasort(): Returning bool from comparison function is deprecated, return an integer less than, equal to, or greater than zero]  1367160431/2638993464
5 539870808/1855661659 2224070245/389478268 3517290056/406458431[uasort(): Returning bool from comparison function is deprecated, return an integer less than, equal to, or greater than zero]  1496855352/1855661659
6 2084166515/1813246541 55903928/963064212 1863305173/822220748[uasort(): Returning bool from comparison function is deprecated, return an integer less than, equal to, or greater than zero]  4178301552/1813246541
7 3872483747/26994892 3011956522/2217113621 383271863/1707998201[uasort(): Returning bool from comparison function is deprecated, return an integer less than, equal to, or greater than zero]  3244739879/26994892
11 3767076189/3314669479 720888298/140073098 541051796/4025927344[uasort(): Returning bool from comparison function is deprecated, return an integer less than, equal to, or greater than zero]  2797027322/3314669479
16 1089072673/2817803835 309044012/1153765004 1826438717/2624004514[uasort(): Returning bool from comparison function is deprecated, return an integer less than, equal to, or greater than zero]  2482649802/2817803835
17 3924211592/4245445526 1328949388/3831277193 2667544178/3810563529[uasort(): Returning bool from comparison function is deprecated, return an integer less than, equal to, or greater than zero]  3643943782/4245445526
40 3206688329/3098226413 1358325274/3707512881 951078127/2173389442[uasort(): Returning bool from comparison function is deprecated, return an integer less than, equal to, or greater than zero]  2830968875/3098226413
1023 2997086637/3708220444 1141471594/1576400763 3109551542/1289701691[uasort(): Returning bool from comparison function is deprecated, return an integer less than, equal to, or greater than zero]  1747860811/3708220444
1024 1970591443/1056129016 155918579/4210706154 3820379475/2628915822[uasort(): Returning bool from comparison function is deprecated, return an integer less than, equal to, or greater than zero]  2591425959/1056129016
2500 2298509342/641028340 467705451/807454317 1885587968/3442097739[uasort(): Returning bool from comparison function is deprecated, return an integer less than, equal to, or greater than zero]  710255162/641028340
6,8,18,9,13,14,16,4,1,0,3,5,10,15,17,7,2,11,12 12,11,2,7,17,0,3,10,15,1,4,5,6,9,13,14,18,8,16 0,1,2,4,6,8,11,12,17,18
18,2,6,7,8,9,11,12,13,14,16,17,5,4,1,0,3,10,15 0,3,10,15,1,4,5,2,6,7,8,9,11,12,13,14,16,17,18 0,1,2,4,5,18
6,8,16,13,18,9,14,15,5,4,0,10,3,1,17,7,2,11,12 12,11,2,7,17,1,3,0,10,4,5,15,9,14,18,13,6,8,16 0,1,2,3,4,5,6,7,9,11,12,13,15,17,18
6,8,16,13,18,9,14,15,5,4,0,10,3,1,2,17,7,11,12 12,11,7,2,17,1,3,0,10,4,5,15,9,14,18,13,6,8,16 0,1,2,3,4,5,6,7,9,11,12,13,15,18
6,8,16,13,18,9,14,5,4,3,1,0,10,15,17,7,2,12,11 11,12,2,7,17,0,10,15,1,3,4,5,9,14,18,13,6,8,16 0,1,2,3,4,5,6,7,9,11,12,13,17,18
6,8,16,13,18,9,14,5,4,3,1,0,10,15,2,17,7,12,11 11,12,7,2,17,0,10,15,1,3,4,5,9,14,18,13,6,8,16 0,1,2,3,4,5,6,7,9,11,12,13,18
[[-7.5,-1.0,0.0,2.5,1000000000.0],[1000000000.0,2.5,0.0,-1.0,-7.5]]
[-1.0,0.0,-0.0,0.0]
{"b":1,"a":3,"-1":4,"6":5}
[[3,3,2,1],{"0":"r","x":"p","1":"s","2":"q"}]
[1,2,3]
