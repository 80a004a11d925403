--TEST--
A session file has PHP's name, mode, format and lock
--FILE--
<?php
ob_start();
$directory = sys_get_temp_dir() . '/' . uniqid('sessions', true);
mkdir($directory);
session_save_path($directory);
session_id('first');
var_dump(session_status() === PHP_SESSION_NONE, session_start(['gc_probability' => 0]), session_status() === PHP_SESSION_ACTIVE);
$_SESSION['user'] = ['name' => 'Ada'];
$other = fopen("$directory/sess_first", 'r');
var_dump(flock($other, LOCK_EX | LOCK_NB), session_write_close(), flock($other, LOCK_EX | LOCK_NB), fclose($other));
echo decoct(fileperms("$directory/sess_first")), ' ', file_get_contents("$directory/sess_first"), "\n";

session_start();
$_SESSION['user'] = 'discarded';
var_dump(session_reset(), $_SESSION, session_unset(), $_SESSION, session_abort());
session_start(['read_and_close' => true]);
var_dump(count($_SESSION), session_status(), session_commit());

session_start();
touch("$directory/sess_expired", time() - 5000);
var_dump(session_gc(), session_regenerate_id(true), strlen(session_id()), strlen(session_create_id('a-')));
var_dump(session_destroy(), session_id(), scandir($directory));

session_id('unknown');
session_start(['use_strict_mode' => true]);
var_dump(session_id() === 'unknown', session_destroy());
set_error_handler(fn($level, $message) => print str_replace($directory, 'DIR', "$message\n"));
session_id('../escape');
var_dump(session_start(['use_strict_mode' => false]));
symlink(__FILE__, "$directory/sess_link");
session_id('link');
set_error_handler(fn() => true);
var_dump(session_start(), unlink("$directory/sess_link"), rmdir($directory));
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
bool(false)
bool(true)
bool(true)
bool(true)
100600 user|a:1:{s:4:"name";s:3:"Ada";}
bool(true)
array(1) {
  ["user"]=>
  array(1) {
    ["name"]=>
    string(3) "Ada"
  }
}
bool(true)
array(0) {
}
bool(true)
int(1)
int(1)
bool(false)
int(1)
bool(true)
int(32)
int(34)
bool(true)
string(0) ""
array(2) {
  [0]=>
  string(1) "."
  [1]=>
  string(2) ".."
}
bool(false)
bool(true)
session_start(): Session ID is too long or contains illegal characters. Only the A-Z, a-z, 0-9, "-", and "," characters are allowed
session_start(): Failed to read session data: files (path: DIR)
bool(false)
bool(false)
bool(true)
bool(true)
