--TEST--
The type of a lazy parameter is checked and coerced when the argument is evaluated
--FILE--
<?php
function take(#[\PhpJvm\Lazy] int $number) {
    echo "entered\n";
    for ($attempt = 0; $attempt < 2; $attempt++) {
        try {
            var_dump($number);
        } catch (TypeError $e) {
            echo strstr($e->getMessage(), ', called in', true), strrchr($e->getMessage(), ' '), "\n";
        }
    }
}
function loud($value) { echo "evaluate\n"; return $value; }
function forward(#[\PhpJvm\Lazy] string|float $text) { take($text); var_dump($text); }
class Holder { function take($unused, #[\PhpJvm\Lazy] ?self $other) { try { return $other; } catch (TypeError $e) { return strtok($e->getMessage(), ','); } } }
take(loud('12'));
take(loud([]));
forward(loud('7'));
var_dump(new Holder()->take(0, null), new Holder()->take(0, new stdClass()));
--EXPECT--
entered
evaluate
int(12)
int(12)
entered
evaluate
take(): Argument #1 ($number) must be of type int, array given 16
evaluate
take(): Argument #1 ($number) must be of type int, array given 16
entered
evaluate
int(7)
int(7)
string(1) "7"
NULL
string(60) "Holder::take(): Argument #2 ($other) must be of type ?Holder"
