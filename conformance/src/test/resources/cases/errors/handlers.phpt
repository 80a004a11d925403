--TEST--
Error and exception handlers stack, and the last error is kept even when silenced
--FILE--
<?php
set_error_handler(function ($level, $text) { echo "outer $text\n"; });
set_error_handler(function ($level, $text) { echo "inner $text\n"; return $text !== 'on'; }, E_USER_NOTICE);
trigger_error('stop'); trigger_error('on'); trigger_error('other', E_USER_WARNING);
restore_error_handler(); trigger_error('again'); restore_error_handler();
@trigger_error('silent');
echo error_get_last()['message'], "\n"; error_clear_last(); var_dump(error_get_last(), get_error_handler());
register_shutdown_function(function ($word) { echo "$word\n"; register_shutdown_function(fn () => print "later\n"); }, 'shutdown');
set_exception_handler(fn ($e) => print "handled {$e->getMessage()}\n");
throw new Exception('at last');
--EXPECTF--
inner stop
inner on

Notice: on in %s on line 4

Warning: other in %s on line 4
outer again
silent
NULL
NULL
handled at last
shutdown
later
