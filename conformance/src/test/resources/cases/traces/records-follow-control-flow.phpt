--TEST--
Frames keep their objects and arguments across exceptions, generators, fibers, built-ins and destructors
--FILE--
<?php
function show(array $trace): void {
    foreach ($trace as $frame) {
        echo $frame["class"] ?? "", $frame["type"] ?? "", preg_replace("/:.*/", "}", $frame["function"]), " ",
            isset($frame["object"]) ? get_class($frame["object"]) : "-", " ", json_encode($frame["args"] ?? null), "\n";
    }
    echo "\n";
}
class Base {
    function thrower($code) { throw new Exception(); }
    function catcher($label) { try { $this->thrower(1); } catch (Exception) { show(debug_backtrace()); } }
    function generate($step) { yield 1; $step *= 2; show(debug_backtrace()); yield 2; }
    function suspend($label) { Fiber::suspend(); show(debug_backtrace()); }
    static function create($label) { return function ($value) { show(debug_backtrace()); }; }
    function __call($name, $arguments) { show(debug_backtrace()); }
}
class Derived extends Base {}
class Watcher { function __destruct() { show(debug_backtrace()); } }
function scoped($label) { $watcher = new Watcher(); }
function drive($label) {
    $object = new Derived();
    $object->catcher("caught");
    foreach ($object->generate(21) as $_);
    $fiber = new Fiber($object->suspend(...));
    $fiber->start("inside");
    show(new ReflectionFiber($fiber)->getTrace());
    $fiber->resume("again");
    array_map(Derived::create("static"), [7]);
    Derived::create("static")->__invoke(8);
    $object->missing(9);
    scoped("returned");
}
drive("outer");
--EXPECT--
Base->catcher Derived ["caught"]
drive - ["outer"]

Base->generate Derived [42]
drive - ["outer"]

Fiber::suspend - []
Base->suspend Derived ["inside"]

Base->suspend Derived ["inside"]
Fiber->resume Fiber ["again"]
drive - ["outer"]

Base::{closure} - [7]
array_map - [{},[7]]
drive - ["outer"]

Base::{closure} - [8]
Closure->__invoke Closure [8]
drive - ["outer"]

Base->__call Derived ["missing",[9]]
drive - ["outer"]

Watcher->__destruct Watcher []
drive - ["outer"]

