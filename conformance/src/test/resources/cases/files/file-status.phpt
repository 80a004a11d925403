--TEST--
Status of open files, symbolic link targets, late directory entries and named pipes
--FILE--
<?php
mkdir($root = sys_get_temp_dir() . '/status-' . bin2hex(random_bytes(8)));
chdir($root);
$handle = fopen('data', 'w');
fwrite($handle, str_repeat('x', 10000));
chmod('data', 0640);
$before = stat('data');
var_dump("$before[blksize] $before[blocks]\n" === shell_exec('stat -c "%o %b" data'));
var_dump(@fopen('data/child', 'r'), error_get_last()['message']);
unlink('data');
$after = fstat($handle);
var_dump($after['ino'] === $before['ino'], decoct($after['mode']), $after['nlink'], $after['size']);

$directory = opendir('.');
symlink('a//b/', 'link');
echo shell_exec('readlink link'), readlink('link'), "\n";
for ($names = []; ($name = readdir($directory)) !== false;) $names[] = $name;
var_dump(in_array('link', $names));
unlink('link');

exec('mkfifo fifo');
$fifo = fopen('fifo', 'r+');
var_dump(stream_set_blocking($fifo, false), fread($fifo, 10));
$read = [$fifo];
var_dump(stream_select($read, $write, $except, 0, 1000));
fwrite($fifo, 'data');
$read = [$fifo];
var_dump(stream_select($read, $write, $except, 5), fread($fifo, 10), stream_isatty($fifo));
unlink('fifo');
rmdir($root);

var_dump(fnmatch('caf?', 'café'), fnmatch('caf??', 'café'), fnmatch('?', '😀'), fnmatch('[é]', 'é'), fnmatch('É', 'é', FNM_CASEFOLD));
setlocale(LC_CTYPE, 'C');
var_dump(fnmatch('caf?', 'café'));
--EXPECT--
bool(true)
bool(false)
string(67) "fopen(data/child): Failed to open stream: No such file or directory"
bool(true)
string(6) "100640"
int(0)
int(10000)
a//b/
a//b/
bool(true)
bool(true)
string(0) ""
int(0)
int(1)
string(4) "data"
bool(false)
bool(true)
bool(true)
bool(true)
bool(true)
bool(true)
bool(false)
