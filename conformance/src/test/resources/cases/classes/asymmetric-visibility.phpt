--TEST--
Asymmetric visibility
--FILE--
<?php
function attempt($f) { try { $f(); echo "ok\n"; } catch (Error $e) { echo $e->getMessage(), "\n"; } }
class Account {
    public private(set) array $log = [];
    public protected(set) int $balance = 0;
    public private(set) static int $opened = 0;
    public public(set) readonly int $id;
    public readonly int $code;
    function __construct(public private(set) ?object $owner = new stdClass) { self::$opened++; }
}
class Savings extends Account {
    function grow() { $this->balance++; $this->code = 1; }
    function forge() { $this->log = [1]; }
}
$a = new Savings;
attempt($a->grow(...));
attempt($a->forge(...));
attempt(fn() => $a->balance = 1);
attempt(fn() => $a->balance++);
attempt(fn() => $a->log[] = 1);
attempt(fn() => $a->owner->name = 'n');
attempt(fn() => $a->id = 1);
attempt(fn() => $a->id = 2);
attempt(function () { $other = new Account; $other->code = 2; });
attempt(fn() => Account::$opened = 0);
attempt(function () use ($a) { $log = &$a->log; });
attempt(function () use ($a) { unset($a->balance); });
attempt(function () use ($a) { foreach ($a as &$value); });
echo json_encode($a), Account::$opened, "\n";
--EXPECT--
ok
Cannot modify private(set) property Account::$log from scope Savings
Cannot modify protected(set) property Account::$balance from global scope
Cannot modify protected(set) property Account::$balance from global scope
Cannot indirectly modify private(set) property Account::$log from global scope
ok
ok
Cannot modify readonly property Account::$id
Cannot modify protected(set) readonly property Account::$code from global scope
Cannot modify private(set) property Account::$opened from global scope
Cannot indirectly modify private(set) property Account::$log from global scope
Cannot unset protected(set) property Account::$balance from global scope
Cannot acquire reference to readonly property Account::$id
{"log":[],"balance":1,"id":1,"code":1,"owner":{"name":"n"}}2
