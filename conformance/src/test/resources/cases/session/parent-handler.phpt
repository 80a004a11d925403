--TEST--
A subclass of SessionHandler wraps the files handler
--INI--
session.gc_probability=0
--FILE--
<?php
final class Rot13Handler extends SessionHandler
{
    public function read(string $id): string { return str_rot13(parent::read($id)); }
    public function write(string $id, string $data): bool { return parent::write($id, str_rot13($data)); }
    public function create_sid(): string { return 'rot' . parent::create_sid(); }
}
ob_start();
$directory = sys_get_temp_dir() . '/' . uniqid('sessions', true);
mkdir($directory);
session_save_path($directory);
session_set_save_handler(new Rot13Handler, false);
session_start();
$_SESSION['name'] = 'Ada';
session_write_close();
echo substr(session_id(), 0, 3), ' ', file_get_contents("$directory/sess_" . session_id()), "\n";
session_start();
session_register_shutdown();
var_dump($_SESSION, session_gc(), session_destroy(), rmdir($directory));
try {
    (new SessionHandler)->close();
} catch (Error $e) {
    echo $e->getMessage(), "\n";
}
?>
--EXPECT--
rot anzr|f:3:"Nqn";
array(1) {
  ["name"]=>
  string(3) "Ada"
}
int(0)
bool(true)
bool(true)
Session is not active
