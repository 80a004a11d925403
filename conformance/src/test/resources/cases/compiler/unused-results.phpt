--TEST--
A result that nobody wants dies when PHP's does
--FILE--
<?php
class N { function __construct(public $n) {} function __destruct() { echo $this->n; } function make() { $local = new N("l"); return new N("r"); } }
function fresh() { $local = new N("l"); return new N("r"); }
function named() { $first = new N(1); $second = new N(2); return $first; }
function passed() { $local = new N("o"); return fresh(); }
fresh(); echo "\n"; named(); echo "\n"; passed(); echo "\n"; @fresh(); echo "\n"; (void) fresh(); echo "\n";
(new N("t"))->make(); echo "\n";
call_user_func('fresh'); echo "\n";
current([new N(2), new N(1)]); echo "\n";
--EXPECTF--
rl
12
lro
rl
lr
rlt
rl
12
