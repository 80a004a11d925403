--TEST--
GMP functions and operators
--FILE--
<?php
require __DIR__ . '/inspect.inc';
function to_strings(mixed $value): mixed { return is_array($value) ? array_map(to_strings(...), $value) : ($value instanceof GMP ? "#$value" : $value); }
function print_gmp_calls(string $functions, array ...$argumentLists): void
{
    foreach (explode(' ', $functions) as $function) {
        echo $function, ': ', implode(' | ', array_map(fn($arguments) => format_result(fn() => to_strings($function(...$arguments))), $argumentLists)), "\n";
    }
}
$large = '123456789012345678901234567890';
print_gmp_calls('gmp_add gmp_sub gmp_mul gmp_div gmp_div_q gmp_div_r gmp_div_qr gmp_mod gmp_gcd gmp_lcm gmp_gcdext gmp_and gmp_or gmp_xor', [$large, 97], [-17, '0x5'], [17, gmp_init(-5)], [4, 0]);
print_gmp_calls('gmp_div_q gmp_div_r gmp_div_qr', [-17, 5, GMP_ROUND_PLUSINF], [-17, 5, GMP_ROUND_MINUSINF]);
print_gmp_calls('gmp_divexact gmp_cmp gmp_hamdist gmp_invert gmp_jacobi gmp_legendre gmp_kronecker', [21, 7], [7, 7], [26, 13]);
print_gmp_calls('gmp_invert gmp_jacobi gmp_legendre gmp_kronecker', [3, 7], [2, 7], [$large, 101]);
print_gmp_calls('gmp_neg gmp_abs gmp_sign gmp_com gmp_sqrt gmp_sqrtrem gmp_popcount gmp_nextprime gmp_prob_prime gmp_perfect_square gmp_perfect_power gmp_intval gmp_strval', [0], [-27], [97], [144], [$large], ['x']);
print_gmp_calls('gmp_pow gmp_root gmp_rootrem gmp_binomial gmp_testbit gmp_scan0 gmp_scan1', [30, 3], [-27, 3], [5, 0], [5, -1]);
print_gmp_calls('gmp_powm', [2, $large, 1000003], [2, -1, 3], [2, 1, 0]);
print_gmp_calls('gmp_fact', [25], [-1]);
print_gmp_calls('gmp_init', [' 1 2'], ['-0x1f'], ['0b11'], ['0o17'], ['017'], ['zZ', 62], ['1', 1], ['']);
print_gmp_calls('gmp_strval', [3843, 62], [255, -16], [1, 63]);
print_gmp_calls('gmp_import', ["\1\2\3\4"], ["\1\2\3\4", 2, GMP_LSW_FIRST | GMP_BIG_ENDIAN], ['abc', 2]);
echo bin2hex(gmp_export(0x10203, 2, GMP_MSW_FIRST | GMP_LITTLE_ENDIAN)), "\n";

$bits = new GMP('101', 2);
$copy = clone $bits;
gmp_setbit($bits, 70);
gmp_clrbit($bits, 0);
var_dump($bits, (string) $copy, (string) unserialize(serialize($bits)), serialize($copy));

gmp_random_seed(7);
$first = [gmp_random_bits(100), gmp_random_range(-5, $large)];
gmp_random_seed(7);
var_dump($first == [gmp_random_bits(100), gmp_random_range(-5, $large)], $first[0] < gmp_pow(2, 100), $first[1] >= -5 && $first[1] <= $large);

$five = gmp_init(5);
$counters = [$five, $five];
$counters[0]++;
--$counters[1];
$counters[1] *= $large;
print_results(
    fn() => to_strings([$five + 1, 1 - $five, $five * '3', -7 / $five, -7 % $five, 2 ** $five, pow($five, 30), $five << 70, $five >> 1, $five & 4, $five | 2, $five ^ 1, ~$five, -$five]),
    fn() => to_strings($counters),
    fn() => [$five <=> '5', $five < 6, 4 > $five, (int) $five, (float) gmp_pow(2, 80), (bool) gmp_init(0)],
    fn() => $five + [], fn() => $five + 'x', fn() => $five / 0, fn() => $five % 0, fn() => $five ** -1, fn() => $five << -1,
);
--EXPECT--
gmp_add: "#123456789012345678901234567987" | "#-12" | "#12" | "#4"
gmp_sub: "#123456789012345678901234567793" | "#-22" | "#22" | "#4"
gmp_mul: "#11975308534197530853419753085330" | "#-85" | "#-85" | "#0"
gmp_div: "#1272750402189130710322005854" | "#-3" | "#-3" | DivisionByZeroError: gmp_div(): Argument #2 ($num2) Division by zero
gmp_div_q: "#1272750402189130710322005854" | "#-3" | "#-3" | DivisionByZeroError: gmp_div_q(): Argument #2 ($num2) Division by zero
gmp_div_r: "#52" | "#-2" | "#2" | DivisionByZeroError: gmp_div_r(): Argument #2 ($num2) Division by zero
gmp_div_qr: ["#1272750402189130710322005854", "#52"] | ["#-3", "#-2"] | ["#-3", "#2"] | DivisionByZeroError: gmp_div_qr(): Argument #2 ($num2) Division by zero
gmp_mod: "#52" | "#3" | "#2" | DivisionByZeroError: gmp_mod(): Argument #2 ($num2) Modulo by zero
gmp_gcd: "#1" | "#1" | "#1" | "#4"
gmp_lcm: "#11975308534197530853419753085330" | "#85" | "#85" | "#0"
gmp_gcdext: ["g" => "#1", "s" => "#28", "t" => "#-35637011261295659889016163927"] | ["g" => "#1", "s" => "#2", "t" => "#7"] | ["g" => "#1", "s" => "#-2", "t" => "#-7"] | ["g" => "#4", "s" => "#1", "t" => "#0"]
gmp_and: "#64" | "#5" | "#17" | "#0"
gmp_or: "#123456789012345678901234567923" | "#-17" | "#-5" | "#4"
gmp_xor: "#123456789012345678901234567859" | "#-22" | "#-22" | "#4"
gmp_div_q: "#-3" | "#-4"
gmp_div_r: "#-2" | "#3"
gmp_div_qr: ["#-3", "#-2"] | ["#-4", "#3"]
gmp_divexact: "#3" | "#1" | "#2"
gmp_cmp: 1 | 0 | 1
gmp_hamdist: 2 | 0 | 4
gmp_invert: false | false | false
gmp_jacobi: 0 | 0 | 0
gmp_legendre: 0 | 0 | 0
gmp_kronecker: 0 | 0 | 0
gmp_invert: "#5" | "#4" | "#11"
gmp_jacobi: -1 | 1 | -1
gmp_legendre: -1 | 1 | -1
gmp_kronecker: -1 | 1 | -1
gmp_neg: "#0" | "#27" | "#-97" | "#-144" | "#-123456789012345678901234567890" | ValueError: gmp_neg(): Argument #1 ($num) is not an integer string
gmp_abs: "#0" | "#27" | "#97" | "#144" | "#123456789012345678901234567890" | ValueError: gmp_abs(): Argument #1 ($num) is not an integer string
gmp_sign: 0 | -1 | 1 | 1 | 1 | ValueError: gmp_sign(): Argument #1 ($num) is not an integer string
gmp_com: "#-1" | "#26" | "#-98" | "#-145" | "#-123456789012345678901234567891" | ValueError: gmp_com(): Argument #1 ($num) is not an integer string
gmp_sqrt: "#0" | ValueError: gmp_sqrt(): Argument #1 ($num) must be greater than or equal to 0 | "#9" | "#12" | "#351364182882014" | ValueError: gmp_sqrt(): Argument #1 ($num) is not an integer string
gmp_sqrtrem: ["#0", "#0"] | ValueError: gmp_sqrtrem(): Argument #1 ($num) must be greater than or equal to 0 | ["#9", "#16"] | ["#12", "#0"] | ["#351364182882014", "#298878189871694"] | ValueError: gmp_sqrtrem(): Argument #1 ($num) is not an integer string
gmp_popcount: 0 | -1 | 3 | 2 | 54 | ValueError: gmp_popcount(): Argument #1 ($num) is not an integer string
gmp_nextprime: "#2" | "#2" | "#101" | "#149" | "#123456789012345678901234567907" | ValueError: gmp_nextprime(): Argument #1 ($num) is not an integer string
gmp_prob_prime: 0 | 0 | 2 | 0 | 0 | ValueError: gmp_prob_prime(): Argument #1 ($num) is not an integer string
gmp_perfect_square: true | false | false | true | false | ValueError: gmp_perfect_square(): Argument #1 ($num) is not an integer string
gmp_perfect_power: true | true | false | true | false | ValueError: gmp_perfect_power(): Argument #1 ($num) is not an integer string
gmp_intval: 0 | -27 | 97 | 144 | 4860475736982489810 | ValueError: gmp_intval(): Argument #1 ($num) is not an integer string
gmp_strval: "0" | "-27" | "97" | "144" | "123456789012345678901234567890" | ValueError: gmp_strval(): Argument #1 ($num) is not an integer string
gmp_pow: "#27000" | "#-19683" | "#1" | ValueError: gmp_pow(): Argument #2 ($exponent) must be greater than or equal to 0
gmp_root: "#3" | "#-3" | ValueError: gmp_root(): Argument #2 ($nth) must be greater than 0 | ValueError: gmp_root(): Argument #2 ($nth) must be greater than 0
gmp_rootrem: ["#3", "#3"] | ["#-3", "#0"] | ValueError: gmp_rootrem(): Argument #2 ($nth) must be greater than or equal to 1 | ValueError: gmp_rootrem(): Argument #2 ($nth) must be greater than or equal to 1
gmp_binomial: "#4060" | "#-3654" | "#1" | ValueError: gmp_binomial(): Argument #2 ($k) must be greater than or equal to 0
gmp_testbit: true | false | true | ValueError: gmp_testbit(): Argument #2 ($index) must be between 0 and 2147483647 * 64
gmp_scan0: 5 | 3 | 1 | ValueError: gmp_scan0(): Argument #2 ($start) must be between 0 and 2147483647 * 64
gmp_scan1: 3 | 5 | 0 | ValueError: gmp_scan1(): Argument #2 ($start) must be between 0 and 2147483647 * 64
gmp_powm: "#359255" | ValueError: gmp_powm(): Argument #2 ($exponent) must be greater than or equal to 0 | DivisionByZeroError: Modulo by zero
gmp_fact: "#15511210043330985984000000" | ValueError: gmp_fact(): Argument #1 ($num) must be greater than or equal to 0
gmp_init: "#12" | "#-31" | "#3" | "#15" | "#15" | "#3817" | ValueError: gmp_init(): Argument #2 ($base) must be 0 or between 2 and 62 | ValueError: gmp_init(): Argument #1 ($num) is not an integer string
gmp_strval: "zz" | "FF" | ValueError: gmp_strval(): Argument #2 ($base) must be between 2 and 62, or -2 and -36
gmp_import: "#16909060" | "#50594050" | ValueError: gmp_import(): Argument #1 ($data) must be a multiple of argument #2 ($word_size)
01000302
object(GMP)#2 (1) {
  ["num"]=>
  string(22) "1180591620717411303428"
}
string(1) "5"
string(22) "1180591620717411303428"
string(26) "O:3:"GMP":1:{i:0;s:1:"5";}"
bool(true)
bool(true)
bool(true)
["#6", "#-4", "#15", "#-1", "#3", "#32", "#931322574615478515625", "#5902958103587056517120", "#2", "#4", "#7", "#4", "#-6", "#-5"]
["#6", "#493827156049382715604938271560"]
[0, true, false, 5, 1.2089258196146292E+24, false]
TypeError: Number must be of type GMP|string|int, array given
ValueError: Number is not an integer string
DivisionByZeroError: Division by zero
DivisionByZeroError: Modulo by zero
ValueError: Exponent must be greater than or equal to 0
ValueError: Shift must be greater than or equal to 0
