--TEST--
memory_limit stops implode() before its result fills the heap
--FILE--
<?php
ini_set('memory_limit', '8M');
$texts = array_fill(0, 100000, str_repeat('x', 1 << 20));
implode('', $texts);
--EXPECTF--
Fatal error: Allowed memory size of 8388608 bytes exhausted (tried to allocate %d bytes) in %s on line 4
