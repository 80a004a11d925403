--TEST--
Reflection prints the class of a new expression fully qualified
--FILE--
<?php
require __DIR__ . '/inspect.inc';
function example($object = new ArrayObject(array: new stdClass), $constant = Other::NAME) {}
foreach (new ReflectionFunction('example')->getParameters() as $parameter) echo $parameter, "\n";
--EXPECT--
Parameter #0 [ <optional> $object = new \ArrayObject(array: new \stdClass()) ]
Parameter #1 [ <optional> $constant = Other::NAME ]
