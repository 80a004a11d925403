--TEST--
A parent hook call passes its arguments as any other call does
--FILE--
<?php
function attempt(Closure $f) { try { var_dump($f()); } catch (Error $e) { echo $e::class, ': ', $e->getMessage(), "\n"; } }
class A {
    public int $plain = 1;
    public mixed $hooked { get => func_get_args(); set(mixed $custom) { var_dump(func_get_args()); } }
}
class B extends A {
    public int $mode = 0;
    public int $plain {
        get => match ($this->mode) {
            0 => parent::$plain::get(),
            1 => parent::$plain::get(1),
            2 => parent::$plain::get(...[]),
            default => parent::$plain::get(unknown: 1),
        };
        set {
            var_dump(match ($this->mode) {
                0 => parent::$plain::set(value: $value),
                1 => parent::$plain::set($value, 2),
                2 => parent::$plain::set(...['7']),
                3 => parent::$plain::set(),
                default => parent::$plain::set(unknown: 1),
            });
        }
    }
    public mixed $hooked {
        get => parent::$hooked::get(1, 2);
        set {
            match ($this->mode) {
                0 => parent::$hooked::set(custom: $value),
                1 => parent::$hooked::set($value, 2),
                2 => parent::$hooked::set(...[7]),
                3 => parent::$hooked::set(),
                default => parent::$hooked::set(value: 1),
            };
        }
    }
}
$b = new B();
for ($b->mode = 0; $b->mode < 5; $b->mode++) {
    attempt(fn () => $b->plain = 5);
    attempt(fn () => $b->plain);
    attempt(fn () => $b->hooked = 6);
}
attempt(fn () => $b->hooked);
--EXPECTF--
int(5)
int(5)
int(5)
array(1) {
  [0]=>
  int(6)
}
int(6)
ArgumentCountError: A::$plain::set() expects exactly 1 argument, 2 given
ArgumentCountError: A::$plain::get() expects exactly 0 arguments, 1 given
array(2) {
  [0]=>
  int(6)
  [1]=>
  int(2)
}
int(6)
int(7)
int(5)
int(7)
array(1) {
  [0]=>
  int(7)
}
int(6)
ArgumentCountError: A::$plain::set() expects exactly 1 argument, 0 given
Error: Unknown named parameter $unknown
ArgumentCountError: Too few arguments to function A::$hooked::set(), 0 passed in %s on line 33 and exactly 1 expected
Error: Unknown named parameter $unknown
Error: Unknown named parameter $unknown
Error: Unknown named parameter $value
array(2) {
  [0]=>
  int(1)
  [1]=>
  int(2)
}
