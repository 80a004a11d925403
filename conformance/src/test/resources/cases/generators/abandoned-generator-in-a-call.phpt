--TEST--
A dropped generator's unfinished calls and loops hold their own copies of its variables
--FILE--
<?php
class Noisy {
    function __construct(public string $name) {}
    function __destruct() { echo "destruct $this->name\n"; }
    function take($first, $second) {}
}
function inCall() {
    $receiver = new Noisy('receiver');
    $argument = new Noisy('argument');
    $local = new Noisy('local');
    $receiver?->take($argument, yield 1);
}
function inLoop() {
    $list = [1, new Noisy('element')];
    $local = new Noisy('local');
    foreach ($list as $item) yield $item;
}
inCall()->current();
inLoop()->current();
--EXPECT--
destruct local
destruct argument
destruct receiver
destruct local
destruct element
