--TEST--
Each serialize_handler keeps references and shared objects
--FILE--
<?php
ob_start();
foreach (['php', 'php_binary', 'php_serialize'] as $format) {
    session_start(['serialize_handler' => $format]);
    $object = new ArrayObject([1]);
    $_SESSION = ['a' => $object, 'b' => $object, 'c' => 1];
    $_SESSION['d'] = &$_SESSION['c'];
    $data = session_encode();
    echo addcslashes($data, "\0..\37"), "\n";
    $_SESSION = ['kept' => true];
    var_dump(session_decode($data), $_SESSION['a'] === $_SESSION['b']);
    $_SESSION['c'] = 2;
    echo json_encode($_SESSION), "\n";
    var_dump(@session_decode('malformed|x'), $_SESSION, session_status());
}
session_start(['serialize_handler' => 'php']);
$_SESSION = [5 => 1, 'a|b' => 2];
var_dump(session_encode(), session_destroy());
?>
--EXPECTF--
a|O:11:"ArrayObject":4:{i:0;i:0;i:1;a:1:{i:0;i:1;}i:2;a:0:{}i:3;N;}b|r:1;c|i:1;d|R:8;
bool(true)
bool(true)
{"kept":true,"a":{"0":1},"b":{"0":1},"c":2,"d":2}
bool(false)
array(0) {
}
int(1)
\001aO:11:"ArrayObject":4:{i:0;i:0;i:1;a:1:{i:0;i:1;}i:2;a:0:{}i:3;N;}\001br:1;\001ci:1;\001dR:8;
bool(true)
bool(true)
{"kept":true,"a":{"0":1},"b":{"0":1},"c":2,"d":2}
bool(false)
array(0) {
}
int(1)
a:4:{s:1:"a";O:11:"ArrayObject":4:{i:0;i:0;i:1;a:1:{i:0;i:1;}i:2;a:0:{}i:3;N;}s:1:"b";r:2;s:1:"c";i:1;s:1:"d";R:9;}
bool(true)
bool(true)
{"a":{"0":1},"b":{"0":1},"c":2,"d":2}
bool(false)
array(0) {
}
int(1)

Warning: session_encode(): Skipping numeric key 5 in %s on line 18

Warning: session_encode(): Failed to write session data. Data contains invalid key "a|b" in %s on line 18
bool(false)
bool(true)
