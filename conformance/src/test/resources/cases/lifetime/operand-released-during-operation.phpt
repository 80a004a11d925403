--TEST--
Operand released during operation
--FILE--
<?php
class Counter implements Countable { function count(): int { $GLOBALS['operand'] = null; return 4; } function __destruct() { echo "destruct\n"; } }
$operand = new Counter();
var_dump(count($operand));
class Item { public $value = 1; }
$class = new ReflectionClass(Item::class);
$operand = $class->newLazyProxy(fn () => new Item());
var_dump($operand == $class->newLazyGhost(function () { $GLOBALS['operand'] = null; }));
--EXPECT--
destruct
int(4)
bool(true)
