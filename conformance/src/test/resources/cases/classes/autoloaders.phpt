--TEST--
Autoloaders run in order, once each, and may unregister themselves
--FILE--
<?php
function once($name) { echo "once $name\n"; spl_autoload_unregister('once'); }
spl_autoload_register(function ($name) { echo "closure $name\n"; });
spl_autoload_register('once', prepend: true);
spl_autoload_register('once');
echo count(spl_autoload_functions()), "\n";
var_dump(class_exists('A'), interface_exists('B'), class_exists('C', false), class_exists('not a name'));
--EXPECT--
2
once A
closure B
bool(false)
bool(false)
bool(false)
bool(false)
