--TEST--
A user handler is called in PHP's order, and after the script's shutdown functions
--INI--
session.gc_probability=0
session.use_strict_mode=1
--FILE--
<?php
final class MemoryHandler implements SessionHandlerInterface, SessionIdInterface, SessionUpdateTimestampHandlerInterface
{
    private array $sessions = [];
    private int $nextId = 1;

    private function log(string $call): true { echo "$call\n"; return true; }
    public function open(string $path, string $name): bool { return $this->log("open $name"); }
    public function close(): bool { return $this->log('close'); }
    public function read(string $id): string { $this->log("read $id"); return $this->sessions[$id] ?? ''; }
    public function write(string $id, string $data): bool { $this->sessions[$id] = $data; return $this->log("write $id $data"); }
    public function destroy(string $id): bool { return $this->log("destroy $id"); }
    public function gc(int $max_lifetime): int { $this->log("gc $max_lifetime"); return 3; }
    public function create_sid(): string { return 'id' . $this->nextId++; }
    public function validateId(string $id): bool { $this->log("validate $id"); return isset($this->sessions[$id]); }
    public function updateTimestamp(string $id, string $data): bool { return $this->log("touch $id"); }
    public function __destruct() { $this->log('destruct'); }
}
ob_start();
var_dump(session_set_save_handler(new MemoryHandler), session_module_name());
session_start();
$_SESSION['a'] = 1;
session_write_close();
session_start();
session_write_close();
session_start();
var_dump(session_gc(), session_regenerate_id(true));
register_shutdown_function(fn() => $_SESSION['late'] = true);
?>
--EXPECT--
bool(true)
string(4) "user"
open PHPSESSID
read id1
write id1 a|i:1;
close
open PHPSESSID
validate id1
read id1
touch id1
close
open PHPSESSID
validate id1
read id1
gc 1440
destroy id1
close
open PHPSESSID
validate id2
read id2
int(3)
bool(true)
write id2 a|i:1;late|b:1;
close
destruct
