--TEST--
memory_limit counts values in the frames of suspended fibers
--FILE--
<?php
ini_set('memory_limit', '4M');
register_shutdown_function(fn() => print str_repeat('end ', 2));
function allocate(): void { for ($fibers = []; ; ) ($fibers[] = new Fiber(function () { $text = str_repeat('x', 100000); Fiber::suspend(); return $text; }))->start(); }
allocate();
--EXPECTF--
Fatal error: Allowed memory size of 4194304 bytes exhausted (tried to allocate %d bytes) in %s on line 4
end end
