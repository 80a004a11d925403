--TEST--
Logarithms and trigonometric functions have the results of the C library
--FILE--
<?php
var_dump(log10(1e15), log(8, 2), log(M_E), hypot(3, 4), atanh(1), acosh(0.5), 1 ** NAN, (-1) ** INF, (-8) ** (1 / 3), 1e200 ** 2, 10 ** -2, 2.0 ** 52);
--EXPECT--
float(15)
float(3)
float(1)
float(5)
float(INF)
float(NAN)
float(1)
float(1)
float(NAN)
float(INF)
float(0.01)
float(4503599627370496)
