--TEST--
memory_limit stops reading a stream without end
--FILE--
<?php
ini_set('memory_limit', '4M');
file_get_contents('/dev/zero');
--EXPECTF--
Fatal error: Allowed memory size of 4194304 bytes exhausted (tried to allocate %d bytes) in %s on line 3
