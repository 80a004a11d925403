--TEST--
The timestamps in the error log use the default time zone
--FILE--
<?php
require __DIR__ . '/inspect.inc';
enter_temporary_directory();
ini_set('error_log', 'log');
error_log('initial');
ini_set('date.timezone', 'Asia/Tokyo');
error_log('setting');
date_default_timezone_set('America/Lima');
error_log('function');
foreach (file('log') as $line) {
    preg_match('/^\[(\S+ \S+ (\S+))] (.*)/', $line, $match);
    echo "$match[3] $match[2] ", abs(strtotime($match[1]) - time()) < 600 ? 'current' : 'wrong', "\n";
}
--EXPECT--
initial UTC current
setting Asia/Tokyo current
function America/Lima current
