--TEST--
Diagnostics of commutative operators name the operands in the order of PHP's compiler
--FILE--
<?php
function attempt(callable $action): void {
    try {
        var_dump($action());
    } catch (Throwable $e) {
        echo $e->getMessage(), "\n";
    }
}
function one(): int { return 1; }
$list = [];
attempt(fn() => 2 * $list);
attempt(fn() => $list & 2);
attempt(fn() => one() | $list);
attempt(fn() => [] ^ one());
attempt(fn() => 2 + $list);
attempt(fn() => new stdClass() . []);
--EXPECTF--
Unsupported operand types: array * int
Unsupported operand types: array & int
Unsupported operand types: array | int
Unsupported operand types: int ^ array
Unsupported operand types: int + array

Warning: Array to string conversion in %s on line 16
Object of class stdClass could not be converted to string
