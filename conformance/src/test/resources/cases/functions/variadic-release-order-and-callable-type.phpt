--TEST--
Named variadic arguments are released first, and a callable type sees the $this of its method
--FILE--
<?php
class Logged { public function __construct(public string $name) {} public function __destruct() { echo $this->name, ' '; } }
function collect(Logged $first, Logged ...$rest): void { echo count(func_get_args()), ' '; $local = new Logged('local'); }
collect(new Logged('first'), new Logged('a'), new Logged('b'), x: new Logged('x'), y: new Logged('y'));
class Base { public function run(): void {} }
class Derived extends Base {
    public function accept(callable $action): void { echo "accepted\n"; }
    public static function acceptStatically(callable $action): void {}
}
new Derived()->accept([Base::class, 'run']);
new Derived()->accept('parent::run');
try { Derived::acceptStatically([Base::class, 'run']); } catch (TypeError) { echo "rejected\n"; }
--EXPECTF--
3 first local x y a b accepted

Deprecated: Use of "parent" in callables is deprecated in %s on line 7
accepted
rejected
