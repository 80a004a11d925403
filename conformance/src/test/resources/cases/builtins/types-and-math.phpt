--TEST--
Type predicates, conversions, ctype and math functions
--FILE--
<?php
require __DIR__ . '/inspect.inc';
print_calls('is_null is_bool is_int is_integer is_long is_float is_double is_string is_object is_iterable floatval doubleval boolval',
    [null], [false], [3], [1.5], ['1e2x'], [[]], [new ArrayObject]);
print_calls('strval', [null], [true], [-0.0], [1e25], [[]]);
print_calls('ctype_alnum ctype_alpha ctype_cntrl ctype_lower ctype_graph ctype_print ctype_upper ctype_xdigit',
    ['abc'], ['AF'], ['a1'], ['a b'], ["\t\x7f"], ['#!'], ["\xe9"], ['']);
print_calls('ctype_upper', [65], [300], [null]);
print_calls('fdiv fmod pow fpow', [7, 2], [-7.5, 2], [1, 0], [0, 0], [2, -1]);
print_calls('is_finite is_infinite is_nan', [1.0], [-INF], [NAN]);
print_calls('ceil floor', [2.1], [-2.1], [-0.5], [5]);
print_calls('bindec octdec', ['101'], ['0o17'], ['12x'], [str_repeat('1', 65)]);
print_calls('dechex', [255], [-1], [0]);
foreach (explode(' ', 'sqrt exp expm1 log10 log1p deg2rad rad2deg sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh') as $function) {
    echo $function, ':';
    foreach ([0, 0.5, 2, -1] as $argument) printf(' %.12g', $function($argument));
    echo "\n";
}
print_calls('atan2', [0, -1], [-0.0, 1], [1, 0]);
print_calls('bcceil', ['1.01'], ['-1.99'], ['-0.5'], ['x']);
print_calls('bcdivmod', ['10', '3'], ['-10.5', '3', 1], ['1', '0']);
print_results(
    fn () => pi(),
    fn () => [mt_getrandmax(), getrandmax(), srand(5), rand(), rand(1, 100)],
    function () { $value = lcg_value(); return $value >= 0 && $value < 1; },
    fn () => [json_decode('{'), json_last_error(), json_decode('1'), json_last_error()],
    fn () => debug_zval_dump(1, 1.5, null),
);
$randomizer = new Random\Randomizer(new Random\Engine\Mt19937(7));
print_results(
    fn () => [$randomizer->nextInt(), bin2hex($randomizer->getBytes(5)), $randomizer->shuffleArray([1, 2, 3, 4]), $randomizer->shuffleBytes('abcdef')],
    fn () => $randomizer->pickArrayKeys(['a' => 1, 'b' => 2, 'c' => 3, 'd' => 4], 2),
    fn () => $randomizer->pickArrayKeys([1], 2),
    fn () => strlen(new Random\Engine\Secure()->generate()),
    function () { $engine = new Random\Engine\Xoshiro256StarStar(1); $engine->jumpLong(); return bin2hex($engine->generate()); },
);
--EXPECT--
is_null: true false false false false false false
is_bool: false true false false false false false
is_int: false false true false false false false
is_integer: false false true false false false false
is_long: false false true false false false false
is_float: false false false true false false false
is_double: false false false true false false false
is_string: false false false false true false false
is_object: false false false false false false true
is_iterable: false false false false false true true
floatval: 0.0 0.0 3.0 1.5 100.0 0.0 [Object of class ArrayObject could not be converted to float] 1.0
doubleval: 0.0 0.0 3.0 1.5 100.0 0.0 [Object of class ArrayObject could not be converted to float] 1.0
boolval: false false true true true false true
strval: "" "1" "-0" "1.0E+25" [Array to string conversion] "Array"
ctype_alnum: true true true false false false false false
ctype_alpha: true true false false false false false false
ctype_cntrl: false false false false true false false false
ctype_lower: true false false false false false false false
ctype_graph: true true true false false true false false
ctype_print: true true true true false true false false
ctype_upper: false true false false false false false false
ctype_xdigit: true true true false false false false false
ctype_upper: [ctype_upper(): Argument of type int will be interpreted as string in the future] true [ctype_upper(): Argument of type int will be interpreted as string in the future] false [ctype_upper(): Argument of type null will be interpreted as string in the future] false
fdiv: 3.5 -3.75 INF NAN -2.0
fmod: 1.0 -1.5 NAN NAN 0.0
pow: 49 56.25 1 1 0.5
fpow: 49.0 56.25 1.0 1.0 0.5
is_finite: true false false
is_infinite: false true false
is_nan: false false true
ceil: 3.0 -2.0 -0.0 5.0
floor: 2.0 -3.0 -1.0 5.0
bindec: 5 [Invalid characters passed for attempted conversion, these have been ignored] 1 [Invalid characters passed for attempted conversion, these have been ignored] 1 3.6893488147419103E+19
octdec: 65 15 [Invalid characters passed for attempted conversion, these have been ignored] 10 7.173830554727635E+57
dechex: "ff" "ffffffffffffffff" "0"
sqrt: 0 0.707106781187 1.41421356237 NaN
exp: 1 1.6487212707 7.38905609893 0.367879441171
expm1: 0 0.6487212707 6.38905609893 -0.632120558829
log10: -INF -0.301029995664 0.301029995664 NaN
log1p: 0 0.405465108108 1.09861228867 -INF
deg2rad: 0 0.00872664625997 0.0349065850399 -0.0174532925199
rad2deg: 0 28.6478897565 114.591559026 -57.2957795131
sin: 0 0.479425538604 0.909297426826 -0.841470984808
cos: 1 0.87758256189 -0.416146836547 0.540302305868
tan: 0 0.546302489844 -2.18503986326 -1.55740772465
asin: 0 0.523598775598 NaN -1.57079632679
acos: 1.57079632679 1.0471975512 NaN 3.14159265359
atan: 0 0.463647609001 1.10714871779 -0.785398163397
sinh: 0 0.521095305494 3.62686040785 -1.17520119364
cosh: 1 1.12762596521 3.76219569108 1.54308063482
tanh: 0 0.46211715726 0.964027580076 -0.761594155956
asinh: 0 0.48121182506 1.44363547518 -0.88137358702
acosh: NaN NaN 1.31695789692 NaN
atanh: 0 0.549306144334 NaN -INF
atan2: 3.141592653589793 -0.0 1.5707963267948966
bcceil: "2" "-1" "0" ValueError: bcceil(): Argument #1 ($num) is not well-formed
bcdivmod: ["3", "1"] ["-3", "-1.5"] DivisionByZeroError: Division by zero
3.141592653589793
[2147483647, 2147483647, NULL, 476726705, 15]
[Function lcg_value() is deprecated since 8.4, use \Random\Randomizer::getFloat() instead] true
[NULL, 4, 1, 0]
int(1)
float(1.5)
NULL
NULL
[163870807, "c4e4323a19", [1, 4, 2, 3], "bdcaef"]
["a", "d"]
ValueError: Random\Randomizer::pickArrayKeys(): Argument #2 ($num) must be between 1 and the number of elements in argument #1 ($array)
8
"0782204a459ef439"
