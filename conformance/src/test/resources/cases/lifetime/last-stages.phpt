--TEST--
A handled exception stops neither the shutdown functions nor the last destructors
--FILE--
<?php
class Thrower { function __destruct() { throw new Exception('destructor'); } }
$first = new Thrower; $second = new Thrower;
set_error_handler(function ($level, $text) { echo "$text\n"; restore_error_handler(); });
echo $once, @$silent, $twice;
$e = new Exception;
(new ReflectionProperty('Exception', 'trace'))->setValue($e, [0, ['file' => 1], ['function' => 'f', 'args' => [1.0, 'k' => null, [], $e]]]);
echo $e->getTraceAsString(), "\n";
error_log("logged\n", 3, 'php://output');
set_exception_handler(fn ($e) => print "handled {$e->getMessage()}\n");
register_shutdown_function(fn () => throw new Exception('shutdown'));
register_shutdown_function(fn () => print "next\n");
exit(255);
--EXPECTF--
Undefined variable $once

Warning: Undefined variable $twice in %s on line 5

Warning: Expected array for frame 0 in %s on line 8

Warning: File name is not a string in %s on line 8
#0 [unknown file]: ()
#1 [internal function]: f(1.0, k: NULL, Array, Object(Exception))
#2 {main}
logged
handled shutdown
next
handled destructor
handled destructor
