--TEST--
Tick functions follow the statements under the declaration
--FILE--
<?php
function tick($mark) { echo $mark; }
register_tick_function('tick', '.');
echo 'a';
declare(ticks=1) { echo 'b'; for ($i = 0; $i < 2; $i++) { echo 'c'; } }
echo 'd';
declare(ticks=2) { echo 'e'; echo 'f'; echo 'g'; echo 'h'; }
unregister_tick_function('tick');
declare(ticks=1) { echo 'i'; }
--EXPECT--
ab.c.c..def.gh.i
