--TEST--
The collector's counts, its destructors, resurrection, and its automatic runs
--FILE--
<?php
class Node { public $link; function __construct(public $name = '') {}
    function __destruct() { global $saved; echo $this->name; if ($this->name === 'phoenix') $saved = $this; } }
$a = new stdClass; $a->list = [$a, new stdClass]; unset($a);
echo gc_collect_cycles(), "\n";
$a = [[]]; $a[0][] = &$a; unset($a);
echo gc_collect_cycles(), "\n";
$a = new Node('a'); $a->link = new Node('b'); $a->link->link = $a; unset($a);
echo gc_collect_cycles(), "\n";
$a = new stdClass; $a->self = $a; $a->tail = new Node('tail'); unset($a);
echo gc_collect_cycles(), "\n";
$a = new Node('phoenix'); $a->link = $a; unset($a);
echo gc_collect_cycles(), $saved->link->name, "\n";
$saved = null;
echo gc_collect_cycles(), "\n";
function litter() { for ($i = 0; $i < 25000; $i++) { $n = new Node; $n->link = $n; } }
$before = gc_status()['collected'];
gc_disable(); litter();
var_dump(gc_status()['collected'] === $before, gc_collect_cycles());
gc_enable(); litter();
var_dump(gc_status()['collected'] - $before >= 44000);
--EXPECT--
3
2
ab2
tail1
phoenix0phoenix
1
bool(true)
int(25000)
bool(true)
