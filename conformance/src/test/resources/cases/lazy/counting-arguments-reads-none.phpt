--TEST--
func_num_args() evaluates no lazy argument, and func_get_arg() only the one that it is asked for
--FILE--
<?php
function loud($value) { echo "(eval $value)"; return $value; }
function f(lazy $a, lazy $b) { echo func_num_args(), func_get_arg(1), "\n"; }
f(loud(7), loud(8));
--EXPECT--
2(eval 8)8
