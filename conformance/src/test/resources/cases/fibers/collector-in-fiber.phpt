--TEST--
A destructor that suspends does not stop the fiber in which the collector runs
--FILE--
<?php
class Waiter { public $self; function __construct(public $name) { $this->self = $this; }
    function __destruct() { $GLOBALS['waiting'] = Fiber::getCurrent(); echo "$this->name waits\n"; Fiber::suspend(); throw new Exception($this->name); } }
(new Fiber(function () { new Waiter('one'); new Waiter('one'); gc_collect_cycles(); echo "collected\n"; }))->start();
try { $waiting->resume(); } catch (Exception $e) { echo $e->getMessage(), "\n"; }
--EXPECT--
one waits
one waits
collected
one
