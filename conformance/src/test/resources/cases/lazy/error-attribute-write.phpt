--TEST--
A parameter with the attribute is read-only
--FILE--
<?php
function f(#[\PhpJvm\Lazy] string $x = '') { $x = 'a'; }
--EXPECTF--
Fatal error: Cannot modify lazy parameter $x in %s on line 2%A
