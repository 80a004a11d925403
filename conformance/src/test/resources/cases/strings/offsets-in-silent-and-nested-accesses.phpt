--TEST--
String offsets of every type under ??, isset() and unset()
--FILE--
<?php
function attempt(callable $action): void {
    try {
        var_dump($action());
    } catch (Throwable $e) {
        echo $e->getMessage(), "\n";
    }
}
foreach ([1.5, 'key', '1a', [], -9] as $key) {
    $text = 'abc';
    attempt(fn() => $text[$key] ?? 'default');
    attempt(fn() => isset($text[$key][0]));
    attempt(function () use ($text, $key) { unset($text[$key][0]); });
    attempt(fn() => $text[$key] = 'x');
}
--EXPECTF--
string(1) "b"
bool(true)

Warning: String offset cast occurred in %s on line 13
Cannot use string offset as an array

Warning: String offset cast occurred in %s on line 14
string(1) "x"
string(7) "default"
bool(false)
Cannot unset string offsets
Cannot access offset of type string on string

Warning: Illegal string offset "1a" in %s on line 11
string(1) "b"

Warning: Illegal string offset "1a" in %s on line 12
bool(true)
Cannot use string offset as an array

Warning: Illegal string offset "1a" in %s on line 14
string(1) "x"
Cannot access offset of type array on string
Cannot access offset of type array on string
Cannot unset string offsets
Cannot access offset of type array on string
string(7) "default"
bool(false)
Cannot use string offset as an array

Warning: Illegal string offset -9 in %s on line 14
NULL
