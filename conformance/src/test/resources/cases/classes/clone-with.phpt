--TEST--
clone with changed properties
--FILE--
<?php
function attempt($f) { try { echo json_encode($f()), "\n"; } catch (Error $e) { echo $e->getMessage(), "\n"; } }
class Money {
    public string $note = '' { set => trim($value); }
    private int $version = 0;
    function __construct(public readonly int $amount, public readonly object $tag = new stdClass) {}
    function __clone() { $this->tag = clone $this->tag; }
    function with(array $changes) { return clone($this, $changes); }
}
$money = new Money(1);
attempt(fn() => $money->with(['amount' => '2', 'note' => ' n ', 'version' => 1, 'tag' => (object) ['a' => 1]]));
attempt(fn() => $money->with(['amount' => 'x']));
attempt(fn() => clone($money, ['amount' => 2]));
attempt(fn() => clone($money, ['version' => 2]));
attempt(fn() => clone((object) [], ['a' => 1, 5 => 2]));
attempt(function () use ($money) { $copy = $money->with([]); $copy->amount = 3; });
attempt(fn() => $money);
--EXPECT--
{"note":"n","amount":2,"tag":{"a":1}}
Cannot assign string to property Money::$amount of type int
Cannot modify protected(set) readonly property Money::$amount from global scope
Cannot access private property Money::$version
{"a":1,"5":2}
Cannot modify readonly property Money::$amount
{"note":"","amount":1,"tag":{}}
