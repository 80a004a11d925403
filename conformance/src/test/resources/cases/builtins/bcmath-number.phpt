--TEST--
BcMath\Number methods and operators
--FILE--
<?php
require __DIR__ . '/inspect.inc';
use BcMath\Number;

$number = new Number('1.50');
var_dump($number, serialize($number), unserialize(serialize($number))->scale, json_encode($number));
foreach (['add', 'sub', 'mul', 'div', 'mod', 'pow', 'compare'] as $method) {
    foreach ([[3], ['-2', 5], [new Number('0.7'), 1], [0], ['x']] as $arguments) echo format_result(fn() => (string) $number->$method(...$arguments)), ' | ';
    echo "\n";
}
$counter = $number;
$counter++;
$counter *= 2;
print_results(
    fn() => implode(' ', [$number + 1, '2.125' - $number, $number * $number, $number / 7, $number % '0.4', $number ** -2, -$number, $counter]),
    fn() => implode(' ', [$number->sqrt(), $number->floor(), $number->ceil(), $number->round(), $number->round(0, RoundingMode::HalfTowardsZero), $number->round(3)]),
    fn() => implode(' ', [...$number->divmod('0.4'), new Number(2)->powmod(100, 7), new Number('-0.00'), new Number('+.5')]),
    fn() => [$number <=> '1.5', $number < 2, (bool) new Number('0.0')],
    fn() => $number + 'x', fn() => $number + null, fn() => $number & 1, fn() => $number ** '1.5', fn() => $number->powmod(2, 3),
    fn() => new Number(-2)->sqrt(), fn() => $number->add(1, -1), fn() => $number->value = '2', fn() => $number->__construct(1),
);
--EXPECT--
object(BcMath\Number)#2 (2) {
  ["value"]=>
  string(4) "1.50"
  ["scale"]=>
  int(2)
}
string(48) "O:13:"BcMath\Number":1:{s:5:"value";s:4:"1.50";}"
int(2)
string(26) "{"value":"1.50","scale":2}"
"4.50" | "-0.50000" | "2.2" | "1.50" | ValueError: BcMath\Number::add(): Argument #1 ($num) is not well-formed | 
"-1.50" | "3.50000" | "0.8" | "1.50" | ValueError: BcMath\Number::sub(): Argument #1 ($num) is not well-formed | 
"4.50" | "-3.00000" | "1.0" | "0.00" | ValueError: BcMath\Number::mul(): Argument #1 ($num) is not well-formed | 
"0.50" | "-0.75000" | "2.1" | DivisionByZeroError: Division by zero | ValueError: BcMath\Number::div(): Argument #1 ($num) is not well-formed | 
"1.50" | "1.50000" | "0.1" | DivisionByZeroError: Modulo by zero | ValueError: BcMath\Number::mod(): Argument #1 ($num) is not well-formed | 
"3.375000" | "0.44444" | ValueError: BcMath\Number::pow(): Argument #1 ($exponent) exponent cannot have a fractional part | "1" | ValueError: BcMath\Number::pow(): Argument #1 ($exponent) is not well-formed | 
"-1" | "1" | "1" | "1" | ValueError: BcMath\Number::compare(): Argument #1 ($num) is not well-formed | 
"2.50 0.625 2.2500 0.214285714285 0.30 0.444444444444 -1.50 5.00"
"1.224744871391 1 2 2 1 1.500"
"3 0.30 2 0.00 0.5"
[0, true, false]
ValueError: Right string operand cannot be converted to BcMath\Number
TypeError: Unsupported operand types: BcMath\Number + null
TypeError: Unsupported operand types: BcMath\Number & int
ValueError: exponent cannot have a fractional part
ValueError: Base number cannot have a fractional part
ValueError: Base number must be greater than or equal to 0
ValueError: BcMath\Number::add(): Argument #2 ($scale) must be between 0 and 2147483647
Error: Cannot modify readonly property BcMath\Number::$value
Error: Cannot modify readonly property BcMath\Number::$value
