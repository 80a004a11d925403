--TEST--
A lazy parameter can be read wherever a variable can, and no read shows a thunk
--FILE--
<?php
class Box { public $size = 3; static $count = 4; function size() { return 5; } static function make() { return 6; } }
function strings(lazy $text, lazy $list, lazy $box, lazy $key) {
    echo "$text $$text \$$text {$text} $list[k] $list[0] $list[$key] {$list['k']} $box->size {$box->size()}\n";
    echo <<<TEXT
        <$text>
        TEXT, "\n";
}
strings("t", ['zero', 'k' => 'kay'], new Box, 'k');

function names(lazy $class, lazy $size, lazy $make, lazy $callable) {
    $box = new $class; $name = 'size';
    echo $box->$size, $box?->$size(), Box::$make(), $class::$count, $callable(), (int) ($box instanceof $class), $$name, "\n";
}
names('Box', 'size', 'make', fn () => 7);

function listed(lazy $a, $b) { echo json_encode([compact('a'), func_get_args(), func_get_arg(0), get_defined_vars()]), "\n"; }
listed(1 + 1, 3);

function bump(&$n) { $n++; }
function byReference(lazy $n) { try { bump($n); } catch (Error $e) { echo $e->getMessage(), "\n"; } }
byReference(1);
function element(lazy $list, lazy $name) { try { bump($list[0]); } catch (Error $e) { $local = $e::class; } echo $$name, "\n"; }
element([1], 'local');
echo (fn (lazy $n) => $n + 1)(1), "\n";

function knot(lazy $value) { $GLOBALS['again'] = fn () => $value; return $value; }
try { knot($GLOBALS['again']()); } catch (Error $e) { echo $e::class, "\n"; }
--EXPECT--
t $t $t t kay zero kay kay 3 5
<t>
356471size
[{"a":2},[2,3],2,{"a":2,"b":3}]
bump(): Argument #1 ($n) could not be passed by reference
Error
2
Error
