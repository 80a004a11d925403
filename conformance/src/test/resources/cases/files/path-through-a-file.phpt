--TEST--
A path that leads through a plain file
--FILE--
<?php
mkdir($root = sys_get_temp_dir() . '/through-' . bin2hex(random_bytes(8)));
chdir($root);
touch('plain');
set_error_handler(function ($level, $message) { echo $message, "\n"; });
foreach (['plain/a', 'plain/a/b', 'absent/a'] as $path) {
    foreach (['chdir', 'rmdir', 'mkdir', 'unlink', 'opendir', 'readlink', 'touch', 'filesize'] as $function) $function($path);
    chmod($path, 0600);
    rename($path, 'other');
    rename('plain', $path);
}
unlink('plain');
rmdir($root);
--EXPECT--
chdir(): Not a directory (errno 20)
rmdir(plain/a): Not a directory
mkdir(): Not a directory
unlink(plain/a): Not a directory
opendir(plain/a): Failed to open directory: Not a directory
readlink(): Not a directory
touch(): Unable to create file plain/a because Not a directory
filesize(): stat failed for plain/a
chmod(): Not a directory
rename(plain/a,other): Not a directory
rename(plain,plain/a): Not a directory
chdir(): Not a directory (errno 20)
rmdir(plain/a/b): Not a directory
mkdir(): Not a directory
unlink(plain/a/b): Not a directory
opendir(plain/a/b): Failed to open directory: Not a directory
readlink(): Not a directory
touch(): Unable to create file plain/a/b because Not a directory
filesize(): stat failed for plain/a/b
chmod(): Not a directory
rename(plain/a/b,other): Not a directory
rename(plain,plain/a/b): Not a directory
chdir(): No such file or directory (errno 2)
rmdir(absent/a): No such file or directory
mkdir(): No such file or directory
unlink(absent/a): No such file or directory
opendir(absent/a): Failed to open directory: No such file or directory
readlink(): No such file or directory
touch(): Unable to create file absent/a because No such file or directory
filesize(): stat failed for absent/a
chmod(): No such file or directory
rename(absent/a,other): No such file or directory
rename(plain,absent/a): No such file or directory
