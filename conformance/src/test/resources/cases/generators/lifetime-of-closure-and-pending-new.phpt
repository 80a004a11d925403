--TEST--
A generator keeps its closure, and does not destruct an object whose constructor never ran
--FILE--
<?php
class Logged { public function __construct(mixed $value) {} public function __destruct() { echo "destructor\n"; } }
$closure = function () { new Logged(yield); };
$weak = WeakReference::create($closure);
$finished = $closure();
$suspended = $closure();
unset($closure);
$suspended->current();
unset($suspended);
echo "abandoned\n";
$finished->send(1);
var_dump($weak->get() !== null);
unset($finished);
var_dump($weak->get());
--EXPECT--
abandoned
destructor
bool(true)
NULL
