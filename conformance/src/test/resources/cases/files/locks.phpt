--TEST--
flock() excludes other handles and other processes, whatever else happens to the file
--FILE--
<?php
mkdir($root = sys_get_temp_dir() . '/locks-' . bin2hex(random_bytes(8)));
chdir($root);
function probe(string $label, string $path = 'lock.php'): void {
    exec("flock -n -s $path true", $output, $shared);
    exec("flock -n -x $path true", $output, $exclusive);
    echo "$label: shared ", $shared ? 'busy' : 'free', ', exclusive ', $exclusive ? 'busy' : 'free', "\n";
}
file_put_contents('lock.php', '<?php return 1;', LOCK_EX);
probe('unlocked');
$first = fopen('lock.php', 'r');
$second = fopen('lock.php', 'r');
fread($first, 3);
var_dump(flock($first, LOCK_EX), fread($first, 3), flock($second, LOCK_SH | LOCK_NB, $wouldBlock), $wouldBlock);
include 'lock.php';
touch('lock.php');
file_get_contents('lock.php');
fclose($second);
probe('after include');
flock($first, LOCK_SH);
probe('downgraded');
flock($first, LOCK_UN);
probe('released');
rename('lock.php', 'moved');
flock($first, LOCK_EX);
probe('renamed', 'moved');
fclose($first);
probe('closed', 'moved');

$handles = [fopen('empty', 'a'), fopen('empty', 'a'), fopen('empty', 'a+')];
foreach ([1, 0, 2] as $index) var_dump(flock($handles[$index], LOCK_EX | LOCK_NB));
$handles = [];
$file = new SplFileObject('empty', 'c');
$file->flock(LOCK_EX);
probe('SplFileObject', 'empty');
$file = null;
$directory = fopen('.', 'r');
flock($directory, LOCK_EX);
probe('directory', '.');
fclose($directory);

foreach (['c', 'ce'] as $mode) {
    flock($handle = fopen('empty', $mode), LOCK_EX);
    $child = proc_open('echo started; cat', [['pipe', 'r'], ['pipe', 'w']], $pipes);
    fgets($pipes[1]);
    fclose($handle);
    probe("inherited with mode $mode", 'empty');
    proc_close($child);
}

$child = popen('flock -x empty sh -c "echo locked; sleep 0.1; printf child >> empty"', 'r');
fgets($child);
file_put_contents('empty', ' parent', LOCK_EX | FILE_APPEND);
pclose($child);
echo file_get_contents('empty'), "\n";
unlink('empty');
unlink('moved');
rmdir($root);
--EXPECT--
unlocked: shared free, exclusive free
bool(true)
string(3) "hp "
bool(false)
int(1)
after include: shared busy, exclusive busy
downgraded: shared free, exclusive busy
released: shared free, exclusive free
renamed: shared busy, exclusive busy
closed: shared free, exclusive free
bool(true)
bool(false)
bool(false)
SplFileObject: shared busy, exclusive busy
directory: shared busy, exclusive busy
inherited with mode c: shared busy, exclusive busy
inherited with mode ce: shared free, exclusive free
child parent
