--TEST--
Phar::interceptFileFuncs() resolves a relative path in the running archive
--FILE--
<?php
require __DIR__ . '/inspect.inc';
enter_temporary_directory();
// The archive has data.txt, and read.php, which returns file_get_contents('data.txt').
file_put_contents('example.phar', base64_decode('PD9waHAgX19IQUxUX0NPTVBJTEVSKCk7ID8+DQpaAAAAAgAAABEAAAABAAAAAAAAAAAACAAAAHJlYWQucGhwLAAAAORKQmssAAAAmemmP6QBAAAAAAAACAAAAGRhdGEudHh0CAAAAORKQmsIAAAA/mmxYaQBAAAAAAAAPD9waHAgcmV0dXJuIEBmaWxlX2dldF9jb250ZW50cygiZGF0YS50eHQiKTthcmNoaXZlZNZuOrMsL3Yfb+eunv0Jk/B7sUmQrr5C17Uo2EYYvVuVAwAAAEdCTUI='));
file_put_contents('data.txt', 'on disk');
$script = 'phar://' . getcwd() . '/example.phar/read.php';
print_results(fn() => require $script, fn() => Phar::interceptFileFuncs(), fn() => require $script, fn() => file_get_contents('data.txt'));
--EXPECT--
"on disk"
NULL
"archived"
"on disk"
