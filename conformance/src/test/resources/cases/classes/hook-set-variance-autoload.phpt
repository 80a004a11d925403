--TEST--
Hook set variance autoload
--FILE--
<?php
spl_autoload_register(function ($c) { echo "load $c\n"; eval($c == 'Y' ? 'interface Y extends X {}' : "interface $c {}"); });
class H { public Y $p { set(X $v) { echo "set\n"; } } }
echo "declared\n";
class I { public X $p { set(Z $v) { } } }
echo "unreachable\n";
--EXPECTF--
load Y
load X
declared
load Z

Fatal error: Type of parameter $v of hook I::$p::set must be compatible with property type in %s on line 5
