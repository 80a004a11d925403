--TEST--
A seed gives the same draws as in PHP
--FILE--
<?php
mt_srand(2024);
$list = range(1, 6);
shuffle($list);
echo json_encode([mt_rand(), mt_rand(1, 6), rand(9, 1), mt_rand(PHP_INT_MIN, PHP_INT_MAX), $list, str_shuffle('abcdef'), array_rand(['a' => 1, 'b' => 2, 'c' => 3], 2)]), "\n";
$counter = new class implements Random\Engine { private $n = 0; function generate(): string { return chr($this->n += 7 & 255); } };
foreach ([new Random\Engine\Mt19937(1), new Random\Engine\PcgOneseq128XslRr64(1), new Random\Engine\Xoshiro256StarStar(1), $counter] as $engine) {
    if ($engine instanceof Random\Engine\PcgOneseq128XslRr64) $engine->jump(1000);
    if ($engine instanceof Random\Engine\Xoshiro256StarStar) $engine->jump();
    $random = new Random\Randomizer($engine === $counter ? $engine : unserialize(serialize($engine)));
    echo json_encode([$random->getInt(-9, 900), $random->nextFloat(), $random->getFloat(-1, 3, Random\IntervalBoundary::OpenOpen), $random->getBytesFromString('xyz', 5)]), "\n";
}
var_dump(random_int(5, 5), strlen(random_bytes(9)));
--EXPECT--
[1277999890,5,9,8989128227968261929,[4,2,6,5,1,3],"cabdef",["a","b"]]
[166,0.7203244895202072,2.0629884098866245,"yxxzy"]
[624,0.7670596775620474,-0.8635065094247465,"xyxzx"]
[717,0.011010018942870237,0.6746473884563389,"yyyxy"]
[306,0.32930411380238367,2.313248750480085,"zyxzy"]
int(5)
int(9)
