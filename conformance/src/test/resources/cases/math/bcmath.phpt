--TEST--
bcmath cuts results off at the scale
--FILE--
<?php
bcscale(2);
echo implode(' ', [bcadd('0.005', '-0.009'), bcmul('-1.25', '1.25'), bcdiv('2', '3', 25), bcmod('-7.5', '2'), bcpow('1.1', '-3'), bcpow('2', '100', 0),
    bcsqrt('2', 20), bcpowmod('-4', '13', '497'), bccomp('1.001', '1'), bcfloor('-.5'), bcround('2.5', 0, RoundingMode::HalfEven), bcround('155', -1)]), "\n";
foreach ([fn () => bcadd('1e3', '1'), fn () => bcdiv('1', '0.0'), fn () => bcpow('2', '0.5'), fn () => bcsqrt('-1'), fn () => bcsub('1', '1', -1)] as $wrong) {
    try { $wrong(); } catch (Error $e) { echo $e->getMessage(), "\n"; }
}
--EXPECT--
0.00 -1.56 0.6666666666666666666666666 -1.50 0.75 1267650600228229401496703205376 1.41421356237309504880 -445.00 0 -1 2 160
bcadd(): Argument #1 ($num1) is not well-formed
Division by zero
bcpow(): Argument #2 ($exponent) cannot have a fractional part
bcsqrt(): Argument #1 ($num) must be greater than or equal to 0
bcsub(): Argument #3 ($scale) must be between 0 and 2147483647
