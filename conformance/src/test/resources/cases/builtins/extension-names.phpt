--TEST--
Extensions report their functions
--FILE--
<?php
require __DIR__ . '/inspect.inc';
foreach (['gmp' => 'gmp_add', 'calendar' => 'easter_days', 'bcmath' => 'bcadd'] as $extension => $function) {
    var_dump(extension_loaded($extension) && in_array($function, get_extension_funcs($extension)));
}
--EXPECT--
bool(true)
bool(true)
bool(true)
