--TEST--
The destructor of an unused new object throws outside the try that follows
--FILE--
<?php
class Bomb { function __construct($n) {} function __destruct() { throw new Exception; } }
function f() { new Bomb(1); try { printf("unreached\n"); } catch (Exception) { echo "inner\n"; } }
try { f(); } catch (Exception) { echo "outer\n"; }
--EXPECT--
outer
