--TEST--
Floats are rounded and printed as the decimals that they stand for
--FILE--
<?php
foreach (RoundingMode::cases() as $mode) {
    echo $mode->name, ' ', implode(' ', array_map(fn ($n) => round($n, 2, $mode), [0.285, -1.005, 2.675, 0.125, 1.1, -0.001])), ' ', round(1250, -2, $mode), "\n";
}
echo number_format(-0.004, 2), ' ', number_format(1234567.895, 2, ',', '.'), ' ', number_format(PHP_INT_MAX, -3), ' ', number_format(0.1, 20), "\n";
foreach ([0.1 + 0.2, 1 / 3, 0.0001, 0.00001, 9999999999999.998, 1e15, 2 ** -13, -123456.789e3, 5e-324] as $number) {
    echo $number, ' ', var_export($number, true), "\n";
}
var_dump(abs(PHP_INT_MIN), hexdec('0xffffffffffffffff'), base_convert('zz', 36, 2), decbin(-2), log(2 ** 29, 2), hypot(7.89, 3), max([1, '2', 2]), min('a', 0));
try { intdiv(PHP_INT_MIN, -1); } catch (ArithmeticError $e) { echo $e->getMessage(), "\n"; }
--EXPECT--
HalfAwayFromZero 0.29 -1.01 2.68 0.13 1.1 -0 1300
HalfTowardsZero 0.28 -1 2.67 0.12 1.1 -0 1200
HalfEven 0.28 -1 2.68 0.12 1.1 -0 1200
HalfOdd 0.29 -1.01 2.67 0.13 1.1 -0 1300
TowardsZero 0.28 -1 2.67 0.12 1.1 -0 1200
AwayFromZero 0.29 -1.01 2.68 0.13 1.1 -0.01 1300
NegativeInfinity 0.28 -1.01 2.67 0.12 1.1 -0.01 1200
PositiveInfinity 0.29 -1 2.68 0.13 1.1 -0 1300
0.00 1.234.567,90 9,223,372,036,854,776,000 0.10000000000000000555
0.3 0.30000000000000004
0.33333333333333 0.3333333333333333
0.0001 0.0001
1.0E-5 1.0E-5
10000000000000 9999999999999.998
1.0E+15 1000000000000000.0
0.0001220703125 0.0001220703125
-123456789 -123456789.0
4.9406564584125E-324 5.0E-324
float(9.223372036854776E+18)
float(1.8446744073709552E+19)
string(11) "10100001111"
string(64) "1111111111111111111111111111111111111111111111111111111111111110"
float(29)
float(8.441095900414826)
string(1) "2"
int(0)
Division of PHP_INT_MIN by -1 is not an integer
