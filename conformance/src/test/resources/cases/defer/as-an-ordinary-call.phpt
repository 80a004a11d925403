--TEST--
A deferred call follows its own file's strict_types, namespace and line, and owns its arguments
--FILE--
<?php
declare(strict_types=1);
namespace App;

class Noisy { function __construct(public string $name) {} function __destruct() { echo "destruct $this->name\n"; }
  function next(): ?Noisy { return null; } function __call($name, $arguments) { echo "$name ", json_encode($arguments), "\n"; } }
function strlen($text) { echo "App\\strlen $text\n"; }
function bump(&$n) { echo ++$n, "\n"; }
function drop($object) { $object = null; echo "dropped\n"; }

function strict() {
    defer \strlen(1);
}
try { strict(); } catch (\TypeError $e) { echo $e->getMessage(), " on line ", $e->getLine(), "\n"; }

function captures() {
    $n = 1; $o = new Noisy("magic");
    defer strlen("own");
    defer (function () use (&$n) { echo "still $n\n"; })();
    defer bump($n);
    defer drop(new Noisy("argument"));
    defer $o->missing(1, ...['key' => 2]);
    defer $o /* ?-> */ ?-> next()?->skipped(print "unreached");
    if (!$n) defer $o?->unreached(); else echo implode(",", array_keys(get_defined_vars())), "\n";
}
captures();
--EXPECT--
strlen(): Argument #1 ($string) must be of type string, int given on line 12
n,o
missing {"0":1,"key":2}
destruct argument
dropped
2
still 1
App\strlen own
destruct magic
