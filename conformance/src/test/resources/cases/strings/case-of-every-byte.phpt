--TEST--
Only ASCII letters change case, at every length and position
--FILE--
<?php
$all = implode(array_map(chr(...), range(0, 255)));
foreach ([0, 1, 7, 64, 65, 90, 91, 96, 97, 100, 122, 123] as $from) {
    $digest = '';
    for ($length = 0; $length <= 256; $length++) {
        $part = substr($all . $all, $from, $length);
        $digest = md5($digest . strtolower($part) . strtoupper($part));
    }
    echo $from, ' ', $digest, "\n";
}
echo json_encode([stripos($all, 'xyz'), stripos($all, 'XYZ', 90), stripos($all, "\xff"), stripos('abc', 'C'), stripos('abc', 'D'), stripos('ab', 'abc')]), "\n";
--EXPECT--
0 7468bf0fe96fb7d1881c24c864f3c636
1 9287a4ad797dd5d4b3781eafd3021a02
7 06e267b92467fedbaa4d78a88e62513e
64 2972ccab8b460a2fbad3be91cf4ac0cb
65 18117d0c2a4cde0f56ed42db0fb5db37
90 5508241fdeabbaba157eccf98e6da14e
91 b7959a0ce0a2162275ab6bf8dec68b4b
96 7f600cd519951e71cae8fab2ad20bef6
97 253cf317e7aefd8b1aa465f09b1e611f
100 fe43f61a5a55ad2ff3c5ffb14d0a35a5
122 c748fe966428e42601dff3a29545a38d
123 59e6461af96c191d885f4cc1a02a54cf
[88,120,255,2,false,false]
