--TEST--
Element of temporary by reference
--FILE--
<?php
function attempt(Closure $f) { try { $f(1); } catch (Error $e) { echo $e->getMessage(), "\n"; } }
$byReference = function (&$value) { echo "called\n"; };
const ITEMS = [1];
attempt(fn () => $byReference([1][0]));
attempt(fn () => $byReference([[1]][0][0]));
attempt(fn () => $byReference(ITEMS[0]));
attempt(fn () => $byReference(func_get_args()[0]));
attempt(fn () => $byReference(range(1, 2)[0]));
attempt(fn () => $byReference(new ArrayObject([1])[0]));
attempt(fn () => $byReference(new class { public $p = 1; }->p));
attempt(fn () => $byReference(($byReference ? new stdClass() : null)->p));
attempt(fn () => $byReference((clone new stdClass())->p));
attempt(fn () => $byReference((clone new ArrayObject([1]))[0]));
attempt(fn () => $byReference(((object) ['a' => [1]])->a[0]));
--EXPECT--
Cannot use temporary expression in write context
Cannot use temporary expression in write context
Cannot use temporary expression in write context
Cannot use temporary expression in write context
called
called
called
Cannot use temporary expression in write context
Cannot use temporary expression in write context
Cannot use temporary expression in write context
Cannot use temporary expression in write context
