--TEST--
Clock, sleep and process identity functions
--FILE--
<?php
require __DIR__ . '/inspect.inc';
print_results(
    fn () => abs(time() - microtime(true)) < 60,
    fn () => [preg_match('/^0\.\d{8} \d+$/', microtime()), array_keys(gettimeofday()), is_float(gettimeofday(true))],
    function () { $start = hrtime(true); return [sleep(0), time_nanosleep(0, 2_000_000), hrtime(true) - $start >= 2_000_000, count(hrtime())]; },
    fn () => sleep(-1),
    fn () => time_nanosleep(0, -1),
    fn () => time_sleep_until(1),
    fn () => [getmypid() > 0, gethostname() === php_uname('n'), is_string(get_current_user())],
    fn () => [getmyuid() === fileowner(__FILE__), getmygid() === filegroup(__FILE__), getmyinode() === fileinode(__FILE__), getlastmod() === filemtime(__FILE__)],
);
--EXPECT--
true
[1, ["sec", "usec", "minuteswest", "dsttime"], true]
[0, true, true, 2]
ValueError: sleep(): Argument #1 ($seconds) must be greater than or equal to 0
ValueError: time_nanosleep(): Argument #2 ($nanoseconds) must be greater than or equal to 0
[time_sleep_until(): Argument #1 ($timestamp) must be greater than or equal to the current time] false
[true, true, true]
[true, true, true, true]
