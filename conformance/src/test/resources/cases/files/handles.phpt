--TEST--
Open files read, write, seek and lock as PHP's do
--FILE--
<?php
set_error_handler(function ($level, $message) { echo "[", str_replace(getcwd(), '.', $message), "] "; });
function show(...$values) { echo json_encode($values), "\n"; }
echo STDIN, ' ', STDERR, ' ', fopen(__FILE__, 'r'), ' ', fopen('php://temp', 'r'), ' ', $file = tmpfile(), "\n";
$path = stream_get_meta_data($file)['uri'];
show(fwrite($file, "one\r\ntwo\n\nend"), rewind($file), fgets($file), fwrite($file, 'TWO'), ftell($file), fread($file, 99), feof($file));
show(file($path, FILE_IGNORE_NEW_LINES | FILE_SKIP_EMPTY_LINES), file_get_contents($path, offset: -3, length: 2));
show(fseek($file, -1), ftruncate($file, 20), fstat($file)['size'], fseek($file, 0, SEEK_END), ftell($file));
$log = fopen($path, 'a+');
show(ftruncate($log, 2), fwrite($log, '!'), rewind($log), fscanf($log, '%2s%c'), fprintf($log, '%03d', 7), md5_file($path));
show(flock($log, LOCK_SH), flock($file, LOCK_SH), flock($file, LOCK_EX | LOCK_NB, $busy), $busy);
for ($i = 0; $i < 1100; $i++) file_get_contents($path);
$log = null;
show(flock($file, LOCK_EX | LOCK_NB), fwrite(fopen($path, 'r'), 'x'), fread(fopen($path, 'c'), 1));
$file = null;
show(file_exists($path), fopen('no such file', 'r'), fopen('php://memory', 'r') !== false, fopen('x', 'z'));

foreach (['php://memory', 'php://temp/maxmemory:4'] as $url) {
    $stream = fopen($url, 'w+');
    show(fwrite($stream, 'a--b'), fseek($stream, 6), fwrite($stream, '--c'), rewind($stream), stream_get_line($stream, 0, '--'));
    show(stream_get_line($stream, 0, '--'), stream_get_contents($stream), stream_get_contents($stream, 2, 2), feof($stream));
}
$large = str_repeat('0123456789', 100_000);
$stream = tmpfile();
show(fwrite($stream, $large), rewind($stream), fgetc($stream), stream_copy_to_stream($stream, $copy = fopen('php://temp', 'w+')));
show(stream_get_contents($copy, offset: 0) === substr($large, 1), fclose($copy));
try { fread($copy, 1); } catch (TypeError $error) { show($error->getMessage()); }
show(stream_get_meta_data(fopen('data:text/plain;a=b;base64,YQ==', 'r')), file_get_contents('data:,a%20b'), file_get_contents('data:;x,'));
?>
--EXPECT--
Resource id #1 Resource id #3 Resource id #5 Resource id #6 Resource id #8
[13,true,"one\r\n",3,8,"\n\nend",true]
[["one","TWO","end"],"en"]
[-1,true,20,0,20]
[true,1,true,["on","!"],3,"70e4c7505f47ca49c902f33de30069aa"]
[true,true,false,1]
[fwrite(): Write of 1 bytes failed with errno=9 Bad file descriptor] [fread(): Read of 8192 bytes failed with errno=9 Bad file descriptor] [true,false,false]
[fopen(no such file): Failed to open stream: No such file or directory] [fopen(x): Failed to open stream: `z' is not a valid mode for fopen] [false,false,true,false]
[4,0,3,true,"a"]
["b\u0000\u0000","c","-b",false]
[4,0,3,true,"a"]
["b\u0000\u0000","c","-b",false]
[1000000,true,"0",999999]
[true,true]
["fread(): Argument #1 ($stream) must be an open stream resource"]
[file_get_contents(data:;x,): Failed to open stream: rfc2397: illegal media type] [{"mediatype":"text\/plain","a":"b","base64":true,"wrapper_type":"RFC2397","stream_type":"RFC2397","mode":"r","unread_bytes":0,"seekable":true,"uri":"data:text\/plain;a=b;base64,YQ=="},"a b",false]
