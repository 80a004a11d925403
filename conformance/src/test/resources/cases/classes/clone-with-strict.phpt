--TEST--
Clone with strict
--FILE--
<?php
declare(strict_types=1);
class P { public int $x = 1; }
try { var_dump(clone(new P, ['x' => '2'])); } catch (Error $e) { echo $e->getMessage(), "\n"; }
--EXPECT--
object(P)#2 (1) {
  ["x"]=>
  int(2)
}
