--TEST--
Reference assignments are passed by reference, and typed references convert the result of an assignment
--FILE--
<?php
function attempt(callable $action): void {
    try {
        var_dump($action());
    } catch (Throwable $e) {
        echo $e->getMessage(), "\n";
    }
}
function change(&$target): void { $target = 'changed'; }
function make(): string { return 'made'; }
change($alias = &$first);
$list = [1];
change([&$head] = $list);
$second = &$third;
$second = &make();
var_dump($first, $list, $third);
$typed = new class { public int $number = PHP_INT_MAX; public $alias; };
$typed->alias = &$typed->number;
attempt(fn() => $typed->alias++);
attempt(fn() => ++$typed->number);
$references = [&$typed->number];
var_dump($references[0] = '7');
$cycle = [&$cycle];
attempt(fn() => $cycle == [[]]);
--EXPECTF--
Notice: Only variables should be assigned by reference in %s on line 15
string(7) "changed"
string(7) "changed"
string(4) "made"
Cannot increment a reference held by property class@anonymous::$number of type int past its maximal value
Cannot increment a reference held by property class@anonymous::$number of type int past its maximal value
int(7)
Nesting level too deep - recursive dependency?
