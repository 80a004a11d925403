--TEST--
The shortest digits of the smallest floats, and of those around each power of two
--FILE--
<?php
$float = fn (int $bits) => unpack('d', pack('q', $bits))[1];
foreach ([1, 2, 3, 5, 10, 20] as $bits) var_dump($float($bits));
var_dump(2e23, 1e23, 2.0 ** -44);
$text = '';
for ($bits = 1; $bits < 3000; $bits++) $text .= var_export($float($bits), true) . json_encode(-$float($bits));
for ($exponent = 1; $exponent < 2047; $exponent++)
    foreach ([-1, 0, 1] as $step) $text .= var_export($float(($exponent << 52) + $step), true);
echo md5($text), "\n";
--EXPECT--
float(5.0E-324)
float(1.0E-323)
float(1.5E-323)
float(2.5E-323)
float(5.0E-323)
float(1.0E-322)
float(2.0E+23)
float(1.0E+23)
float(5.684341886080802E-14)
430323ae4665111eed840ee528e30f23
