--TEST--
File status, ownership, directory handle and gzip functions
--FILE--
<?php
require __DIR__ . '/inspect.inc';
enter_temporary_directory();
file_put_contents('file', "one\ntwo\n");
chmod('file', 0644);
symlink('file', 'link');
print_calls('is_link is_readable is_writable is_writeable is_executable is_uploaded_file', ['file'], ['link'], ['missing']);
print_calls('chown lchown', ['link', fileowner('file')], ['missing', 0]);
print_calls('chgrp lchgrp', ['link', filegroup('file')], ['missing', 0]);
print_calls('readfile readgzfile', ['link'], ['missing']);
print_results(
    fn () => [stat('link')['size'], lstat('link')['size'], count(stat('file')), linkinfo('link') === lstat('link')['dev'], filectime('file') === stat('file')['ctime']],
    fn () => [stat('missing'), linkinfo('missing')],
    fn () => [clearstatcache(true, 'file'), is_int(realpath_cache_size()), is_array(realpath_cache_get())],
    fn () => [disk_free_space('.') <= disk_total_space('.'), is_float(diskfreespace('.')), disk_total_space('missing')],
    fn () => move_uploaded_file('file', 'moved'),
    function () {
        $directory = opendir('.');
        for ($names = []; ($name = readdir($directory)) !== false;) $names[] = $name;
        rewinddir($directory);
        $first = readdir($directory);
        closedir($directory);
        return [$first === $names[0], sort($names), $names];
    },
    function () {
        $stream = fopen('file', 'r+');
        $results = [fputs($stream, 'ON'), vfprintf($stream, '%s%d', ['E', 1]), fflush($stream), fsync($stream), fdatasync($stream)];
        return [$results, fpassthru($stream), file_get_contents('file')];
    },
    fn () => fsync(fopen('php://memory', 'w')),
    function () {
        $stream = gzopen('file.gz', 'w');
        $results = [gzputs($stream, "compressed\n"), gztell($stream), gzclose($stream)];
        return [$results, gzpassthru(gzopen('file.gz', 'r'))];
    },
    function () {
        $compressed = zlib_encode('payload', ZLIB_ENCODING_DEFLATE);
        $context = inflate_init(ZLIB_ENCODING_DEFLATE);
        return [inflate_add($context, $compressed . 'trailing'), inflate_get_read_len($context) === strlen($compressed)];
    },
    function () { file_put_contents('app.ini', "a = on\n[s]\nb[] = 1\n"); return parse_ini_file('app.ini', true, INI_SCANNER_TYPED); },
);
--EXPECT--
is_link: false true false
is_readable: true true false
is_writable: true true false
is_writeable: true true false
is_executable: false false false
is_uploaded_file: false false false
chown: true [chown(): No such file or directory] false
lchown: true [lchown(): No such file or directory] false
chgrp: true [chgrp(): No such file or directory] false
lchgrp: true [lchgrp(): No such file or directory] false
readfile: one
two
8 [readfile(missing): Failed to open stream: No such file or directory] false
readgzfile: one
two
8 [readgzfile(missing): Failed to open stream: No such file or directory] false
[8, 4, 26, true, true]
[stat(): stat failed for missing] [linkinfo(): No such file or directory] [false, -1]
[NULL, true, true]
[disk_total_space(): No such file or directory] [true, true, false]
false
[true, true, [".", "..", "file", "link"]]
two
[[2, 2, true, true, true], 4, "ONE1two\n"]
[fsync(): Can't fsync this stream!] false
compressed
[[11, 11, true], 11]
["payload", true]
["a" => true, "s" => ["b" => [1]]]
