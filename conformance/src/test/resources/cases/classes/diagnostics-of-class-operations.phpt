--TEST--
Diagnostics of class operations
--FILE--
<?php
function attempt(Closure $f) { try { var_dump($f()); } catch (Throwable $e) { echo $e->getLine(), ': ', $e->getMessage(), "\n"; } }
readonly class Sealed {}
abstract class Magic { abstract static function __callStatic($name, $arguments); }
trait Forwarder { static function __callStatic($name, $arguments) { return $name; } }
class Getter { public $text = '42'; public int $number; function __construct() { unset($this->number); } function &__get($name) { return $this->text; } }
enum Duplicate: int { case A = 0; case B = 0; }
attempt(fn () => unserialize('O:6:"Sealed":1:{s:1:"x";i:1;}'));
attempt(fn () => Magic::missing());
attempt(fn () => Forwarder::missing());
attempt(fn () => self::class);
attempt(fn ($name = self::class) => $name);
attempt(function () { $getter = new Getter(); $number = &$getter->number; return $getter->text; });
attempt(fn () => Duplicate::A);
attempt(fn () => Duplicate::A);
attempt(fn () => new stdClass()->{[]});
attempt(fn () => new
    Exception
    ()->getLine());
--EXPECTF--
Warning: Array to string conversion in %s on line 16
8: Cannot create dynamic property Sealed::$x
9: Cannot call abstract method Magic::missing()

Deprecated: Calling static trait method Forwarder::missing is deprecated, it should only be called on a class using the trait in %s on line 10
string(7) "missing"
11: Cannot use "self" in the global scope
12: Cannot use "self" when no class scope is active
int(42)
14: Duplicate value in enum Duplicate for cases A and B
15: Duplicate value in enum Duplicate for cases A and B

Warning: Undefined property: stdClass::$Array in %s on line 16
NULL
int(18)
