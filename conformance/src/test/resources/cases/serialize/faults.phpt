--TEST--
Malformed data is refused with its offset
--FILE--
<?php
class Typed { public int $count; }
set_error_handler(function ($level, $message) { echo $message, "\n"; });
foreach (['i:1', 's:5:"ab";', 'a:1:{i:0;R:9;}', 'a:99999999:{}', 'b:1;x', 'E:5:"No:No";', 'O:5:"Typed":1:{s:5:"count";s:1:"1";}', 'O:7:"Closure":0:{}', 'a:1:{i:0;a:1:{i:0;a:1:{i:0;N;}}}'] as $data) {
    try { var_dump(unserialize($data, ['max_depth' => 2])); } catch (Throwable $e) { echo $e->getMessage(), "\n"; }
}
--EXPECT--
unserialize(): Error at offset 0 of 3 bytes
bool(false)
unserialize(): Error at offset 2 of 9 bytes
bool(false)
unserialize(): Error at offset 13 of 14 bytes
bool(false)
unserialize(): Error at offset 12 of 13 bytes
bool(false)
unserialize(): Extra data starting at offset 4 of 5 bytes
bool(true)
unserialize(): Class 'No' not found
unserialize(): Error at offset 0 of 12 bytes
bool(false)
Cannot assign string to property Typed::$count of type int
Unserialization of 'Closure' is not allowed
unserialize(): Maximum depth of 2 exceeded. The depth limit can be changed using the max_depth unserialize() option or the unserialize_max_depth ini setting
unserialize(): Error at offset 23 of 32 bytes
bool(false)
