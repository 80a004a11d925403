--TEST--
Children receive any descriptor, and report signals
--FILE--
<?php
$child = proc_open('cat <&3 >&5; echo out; echo err >&2', [3 => ['pipe', 'r'], 5 => ['pipe', 'w'], 1 => ['socket'], 2 => ['redirect', 1]], $pipes);
fwrite($pipes[3], 'through 3 and 5');
fclose($pipes[3]);
var_dump(stream_get_contents($pipes[5]), stream_get_contents($pipes[1]), proc_close($child));

$child = proc_open('test -t 0 && test -t 1 && echo terminal', [['pty'], ['pty']], $pipes);
var_dump(stream_isatty($pipes[1]), trim(fgets($pipes[1])), proc_close($child));

$child = proc_open('kill -USR1 $$', [], $pipes);
while (($status = proc_get_status($child))['running']) usleep(1000);
var_dump($status['signaled'], $status['termsig'], $status['exitcode']);
exec('exit 143', $output, $code);
var_dump($code);
exec('kill -TERM $$', $output, $code);
var_dump($code, shell_exec('(sleep 0.05; echo background) &'));

$child = proc_open(['sh', '-c', 'echo started; read line'], [['pipe', 'r'], ['pipe', 'w']], $pipes);
fgets($pipes[1]);
proc_terminate($child, 19);
while (!($status = proc_get_status($child))['stopped']) usleep(1000);
var_dump($status['stopsig'], proc_terminate($child, 9), proc_close($child));

$file = tmpfile();
fwrite($file, "first\nsecond\nthird\n");
rewind($file);
fgets($file);
$child = proc_open(['cat'], [$file, ['pipe', 'w']], $pipes);
var_dump(stream_get_contents($pipes[1]), proc_close($child), proc_nice(0));
--EXPECT--
string(15) "through 3 and 5"
string(8) "out
err
"
int(0)
bool(true)
string(8) "terminal"
int(0)
bool(true)
int(10)
int(-1)
int(143)
int(15)
string(11) "background
"
int(19)
bool(true)
int(9)
string(13) "second
third
"
int(0)
bool(true)
