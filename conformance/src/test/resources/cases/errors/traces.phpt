--TEST--
Traces name trait aliases, and show call_user_func() only where PHP really calls it
--FILE--
<?php
namespace {
    function show() { debug_print_backtrace(DEBUG_BACKTRACE_IGNORE_ARGS, 2); }
    trait Named { function original() { show(); } }
    class User { use Named { original as alias; } }
    (new User)->alias(); (new User)->original();
    call_user_func('show'); call_user_func_array('show', []);
}
namespace Inner { call_user_func('show'); call_user_func_array('show', []); }
--EXPECTF--
#0 %s(4): show()
#1 %s(6): User->alias()
#0 %s(4): show()
#1 %s(6): User->original()
#0 %s(7): show()
#0 %s(7): show()
#0 [internal function]: show()
#1 %s(9): call_user_func()
#0 [internal function]: show()
#1 %s(9): call_user_func_array()
