--TEST--
memory_limit counts an array that a built-in fills
--FILE--
<?php
ini_set('memory_limit', '4M');
register_shutdown_function(fn() => print str_repeat('end ', 2));
function allocate(): void { iterator_to_array(new InfiniteIterator(new ArrayIterator([1])), false); }
allocate();
--EXPECTF--
Fatal error: Allowed memory size of 4194304 bytes exhausted (tried to allocate %d bytes) in %s on line 4
end end
