--TEST--
getrusage(), sys_getloadavg() and the arguments of syslog()
--FILE--
<?php
require __DIR__ . '/inspect.inc';
$usage = getrusage();
print_results(
    fn() => array_keys($usage),
    fn() => [$usage['ru_maxrss'] > 0, $usage['ru_utime.tv_sec'] + $usage['ru_utime.tv_usec'] + $usage['ru_stime.tv_usec'] > 0, $usage['ru_utime.tv_usec'] < 1000000],
    fn() => array_map(fn($load) => is_float($load) && $load >= 0, sys_getloadavg()),
    // A valid call of syslog() would write to the machine's log.
    fn() => [openlog('test', LOG_PID, LOG_LOCAL0), closelog()],
    fn() => syslog(LOG_INFO, []),
);
--EXPECT--
["ru_oublock", "ru_inblock", "ru_msgsnd", "ru_msgrcv", "ru_maxrss", "ru_ixrss", "ru_idrss", "ru_minflt", "ru_majflt", "ru_nsignals", "ru_nvcsw", "ru_nivcsw", "ru_nswap", "ru_utime.tv_usec", "ru_utime.tv_sec", "ru_stime.tv_usec", "ru_stime.tv_sec"]
[true, true, true]
[true, true, true]
[true, true]
TypeError: syslog(): Argument #2 ($message) must be of type string, array given
