--TEST--
Enums: cases, values, conversions and their errors
--FILE--
<?php
interface HasLabel { const PREFIX = '#'; function label(): string; }
trait Lists { static function names() { return array_column(self::cases(), 'name'); } }
enum Suit: int implements HasLabel {
    use Lists;
    case Hearts = 1;
    case Spades = self::BASE + 1;
    const BASE = 1, WILD = self::Spades;
    function label(): string { return self::PREFIX . $this->name; }
}
enum Digit: string { case One = '1'; }
enum Twice: int { case A = 1; case B = 1; }
enum Wrong: int { case A = 'a'; }
function attempt($f) { try { var_dump($f()); } catch (Error $e) { echo get_class($e), ': ', $e->getMessage(), "\n"; } }
echo implode(' ', Suit::names()), ' ', Suit::WILD->label(), ' ', implode(' ', class_implements('Suit')), "\n";
foreach ([2, '1', 1.0, true, 3, 'x', []] as $value) attempt(fn() => Suit::from($value));
foreach ([1, '1', '01', []] as $value) attempt(fn() => Digit::tryFrom($value));
attempt(fn() => Digit::from('2'));
attempt(fn() => Suit::from());
attempt(fn() => Suit::cases(1));
attempt(fn() => Suit::from(value: 1));
attempt(fn() => array_map(Suit::tryFrom(...), [1, 9]));
attempt(fn() => Twice::A);
attempt(fn() => Wrong::A);
attempt(fn() => new Suit);
attempt(fn() => clone Suit::Hearts);
attempt(function () { $case = Suit::Hearts; $case->value = 3; });
attempt(function () { $case = Suit::Hearts; $case->other = 3; });
attempt(function () { $case = Suit::Hearts; $name = &$case->name; });
--EXPECT--
Hearts Spades #Spades HasLabel UnitEnum BackedEnum
enum(Suit::Spades)
enum(Suit::Hearts)
enum(Suit::Hearts)
enum(Suit::Hearts)
ValueError: 3 is not a valid backing value for enum Suit
TypeError: Suit::from(): Argument #1 ($value) must be of type int, string given
TypeError: Suit::from(): Argument #1 ($value) must be of type int, array given
enum(Digit::One)
enum(Digit::One)
NULL
TypeError: Digit::tryFrom(): Argument #1 ($value) must be of type string|int, array given
ValueError: "2" is not a valid backing value for enum Digit
ArgumentCountError: Suit::from() expects exactly 1 argument, 0 given
ArgumentCountError: Suit::cases() expects exactly 0 arguments, 1 given
enum(Suit::Hearts)
array(2) {
  [0]=>
  enum(Suit::Hearts)
  [1]=>
  NULL
}
Error: Duplicate value in enum Twice for cases A and B
TypeError: Enum case type string does not match enum backing type int
Error: Cannot instantiate enum Suit
Error: Trying to clone an uncloneable object of class Suit
Error: Cannot modify readonly property Suit::$value
Error: Cannot create dynamic property Suit::$other
Error: Cannot indirectly modify readonly property Suit::$name
