--TEST--
Child processes get the program's directory and environment, and talk through pipes
--FILE--
<?php
set_error_handler(function ($level, $message) { echo "[$message] "; });
function show(...$values) { echo json_encode($values, JSON_UNESCAPED_SLASHES | JSON_UNESCAPED_UNICODE), "\n"; }
show(exec('printf "a \nb\n"; exit 3', $lines, $code), $lines, $code, shell_exec('true'), system('echo shown'), passthru('echo raw'));
show(putenv('GREETING=grüß \\1'), chdir('/'), umask(0027) >= 0, shell_exec('printf "%s " "$GREETING"; pwd; umask'), putenv('GREETING'), getenv('GREETING'));
show(shell_exec('printf %s ' . escapeshellarg("it's é \$HOME; \\n")), escapeshellcmd("a 'b' \"c; d*"), escapeshellarg("\xffa"));
$pipe = popen('cat; exit 2', 'w');
show(fwrite($pipe, "through cat\n"), pclose($pipe));

// More than a pipe holds, both ways at once.
$process = proc_open(['sh', '-c', 'cat; echo "$ONLY" >&2'], [['pipe', 'r'], ['pipe', 'w'], ['pipe', 'w']], $pipes, null, ['ONLY' => 'one', 'PATH' => getenv('PATH')]);
foreach ($pipes as $pipe) stream_set_blocking($pipe, false);
show(fread($pipes[1], 10), feof($pipes[1]), proc_get_status($process)['running']);
$unsent = $input = str_repeat('0123456789', 50_000);
$received = [1 => '', 2 => ''];
while ($pipes) {
    [$read, $write, $except] = [array_diff_key($pipes, [0]), array_intersect_key($pipes, [0]), null];
    stream_select($read, $write, $except, null);
    if ($write && ($unsent = substr($unsent, fwrite($pipes[0], $unsent))) === '') {
        fclose($pipes[0]);
        unset($pipes[0]);
    }
    foreach ($read as $number => $pipe) {
        $received[$number] .= fread($pipe, 16_384);
        if (feof($pipe)) unset($pipes[$number]);
    }
}
show($received[1] === $input, $received[2], proc_close($process));

$file = tmpfile();
show(proc_close(proc_open('echo out; echo err >&2', [1 => $file, 2 => ['redirect', 1]], $pipes)), fwrite($file, 'mine'), rewind($file), fread($file, 99));
$first = proc_open('echo piped', [1 => ['pipe', 'w']], $between);
show(proc_close(proc_open('tr a-z A-Z', [$between[1]], $pipes)), proc_close($first));
$process = proc_open(['sleep', '60'], [1 => ['pipe', 'w']], $pipes);
[$read, $none] = [$pipes, null];
show(stream_select($read, $none, $none, 0, 1000), $read, proc_terminate($process), stream_get_contents($pipes[1]));
while (($status = proc_get_status($process))['running']) usleep(1000);
show($status['signaled'], $status['termsig'], $status['exitcode'], proc_open('true', [['tube']], $pipes));
?>
--EXPECT--
shown
raw
["b",["a","b"],3,null,"shown",null]
[true,true,true,"grüß \\1 /\n0027\n",true,false]
["it's é $HOME; \\n","a 'b' \\\"c\\; d\\*","'a'"]
through cat
[12,2]
["",false,true]
[true,"one\n",0]
[0,4,true,"out\nerr\nmine"]
PIPED
[0,0]
[0,[],true,""]
[proc_open(): tube is not a valid descriptor spec/mode] [true,15,-1,false]
