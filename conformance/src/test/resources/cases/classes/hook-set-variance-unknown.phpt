--TEST--
Hook set variance unknown
--FILE--
<?php
class H { public Y $p { set(X $v) { echo "set\n"; } } }
echo "declared\n";
--EXPECTF--
Fatal error: Type of parameter $v of hook H::$p::set must be compatible with property type in %s on line 2
