--TEST--
The attribute form is lazy, may have a default, and is evaluated by isset() and empty()
--FILE--
<?php
namespace App;
use PhpJvm\Lazy;
function loud($value) { echo "evaluate\n"; return $value; }
function debug(bool $enabled, #[Lazy] string $message = 'default') { echo $enabled ? "$message $message\n" : "skipped\n"; }
function test(#[\PhpJvm\Lazy] $a, #[Other, Lazy] ?array $b, lazy $c) {
    echo json_encode([isset($a), (fn () => empty($b))(), isset($c)]), "\n";
}
debug(false, loud('a'));
debug(true, loud('b'));
debug(true);
debug(message: loud('c'), enabled: false);
test(loud(null), loud([]), loud(null));
$debug = debug(...);
$debug(false, loud('d'));
--EXPECT--
skipped
evaluate
b b
default default
skipped
evaluate
evaluate
[false,true,true]
evaluate
skipped
