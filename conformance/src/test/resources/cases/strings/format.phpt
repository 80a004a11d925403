--TEST--
printf and sscanf conversions, pack and unpack
--FILE--
<?php
require __DIR__ . '/show.inc';
t(fn() => sprintf('%5d|%-5d|%05d|%-05d|%+d|%u|%x|%X|%o|%b|%c|%%', 42, 42, -42, 42, 0, -1, 255, 255, 8, 5, 65));
t(fn() => sprintf("%'*8s|%-8s|%.2s|%2\$s|%*d|%.*f", 'ab', 'cd', 'xyz', 4, 7, 1, 2.25));
t(fn() => sprintf('%.2f|%.0f|%.0f|%.1f|%010.3f|%f|%.17f', 1.005, 2.5, 3.5, -0.01, -3.14159, 1e22, 0.1));
t(fn() => sprintf('%e|%.0e|%.2E|%g|%G|%.3g|%5f|%f', 0, 12345, 0.000999, 0.00001234, 1e20, 1234.5, -INF, NAN));
t(fn() => sprintf('%.60f', 0.5));
t(fn() => sprintf('%d %3$d', 1));
t(fn() => vsprintf('%d %d', ['a' => 1]));
t(fn() => sprintf('%z', 1));
t(fn() => sprintf('%0$s', 1));
t(fn() => sscanf('id 0x1f -07 2.5e3x [ab]', 'id %i %i %f%c [%[a-z]]%n %d'));
t(fn() => [sscanf('7 b', '%2$d %1$s', $word, $number), $word, $number, sscanf('', '%d')]);
t(fn() => sscanf('1', '%d %1$d'));
t(fn() => bin2hex(pack('nvc2A4Z3H3x@20GJ', 258, 258, -1, 300, 'ab', 'abcd', 'abc', 1.5, -2)));
t(fn() => unpack('nbig/c2byte/A4text/H2hex/Z*rest', "\1\2\xff\1ab \0\xc3x\0y"));
t(fn() => unpack('N2', 'abcde'));
t(fn() => pack('N', 1, 2));
t(fn() => pack('y'));
--EXPECT--
"   42|42   |-0042|42   |+0|18446744073709551615|ff|FF|10|101|A|%"
"******ab|cd      |xy|cd|   7|2.2"
"1.00|2|4|-0.0|-00003.142|10000000000000000000000.000000|0.10000000000000001"
"0.000000e+0|1e+4|9.99E-4|1.234e-5|1.0E+20|1.23e+3|-INF|NaN"
[sprintf(): Requested precision of 60 digits was truncated to PHP maximum of 53 digits] "0.50000000000000000000000000000000000000000000000000000"
ArgumentCountError: 4 arguments are required, 2 given
ValueError: The arguments array must contain 2 items, 1 given
ValueError: Unknown format specifier "z"
ValueError: Argument number specifier must be greater than zero and less than 2147483647
[31, -7, 2500.0, "x", "ab", 23, NULL]
[2, "b", 7, NULL]
ValueError: cannot mix "%" and "%n$" conversion specifiers
"01020201ff2c61622020616200abc000000000003fc00000fffffffffffffffe"
["big" => 258, "byte1" => -1, "byte2" => 1, "text" => "ab", "hex" => "c3", "rest" => "x"]
[unpack(): Type N: not enough input values, need 4 values but only 1 was provided] false
[pack(): 1 arguments unused] "\000\000\000\001"
ValueError: Type y: unknown format code
