--TEST--
Variance autoloads the classes that it needs, even ones that extend the class being linked
--FILE--
<?php
spl_autoload_register(function ($name) {
    echo "load $name\n";
    if ($name === 'A') { class A { function make(): B {} function take(C $c) {} } }
    if ($name === 'B') { class B extends A { function make(): C {} function take(B|null $c) {} } }
    if ($name === 'C') { class C extends B { function make(): D&Countable {} } }
    if ($name === 'D') { class D extends C {} }
    echo "done $name\n";
});
var_dump(new B instanceof A, class_exists('D', false));
class Wide { function all(): iterable {} function same(): static {} function call(): callable {} function any(): object {} }
final class Narrow extends Wide { function all(): array|Generator {} function same(): Narrow {} function call(): Closure {} function any(): static {} }
class Sized implements Countable { function count() { return 1; } }
class Quiet implements Countable { #[ReturnTypeWillChange] function count() { return 1; } }
--EXPECTF--
load B
load A
done A
load C
load D
done D
done C
done B
bool(true)
bool(true)

Deprecated: Return type of Sized::count() should either be compatible with Countable::count(): int, or the #[\ReturnTypeWillChange] attribute should be used to temporarily suppress the notice in %s on line 13
