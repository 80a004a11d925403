--TEST--
A foreach by reference warns about an undefined variable, and leaves it undefined
--FILE--
<?php
set_error_handler(function ($level, $message) { echo $message, "\n"; });
function f() { foreach ($missing as &$element) {} var_dump(get_defined_vars()); }
f();
foreach ($global as [&$element]) {}
var_dump(array_key_exists('global', $GLOBALS));
--EXPECT--
Undefined variable $missing
foreach() argument must be of type array|object, null given
array(0) {
}
Undefined variable $global
foreach() argument must be of type array|object, null given
bool(false)
