--TEST--
An exception's trace names the scope of a rebound closure, and the type of a closure in a static method
--FILE--
<?php
class Router { static function create() { return fn() => new Exception(); } }
function describe(Exception $exception): void {
    $frame = $exception->getTrace()[0];
    echo $frame["class"] ?? "", $frame["type"] ?? "", isset($frame["args"]) ? " args" : "", "\n";
}
$create = fn() => new Exception();
describe($create->call(new Router(), "extra"));
describe($create->bindTo(null, Router::class)());
describe(Router::create()());
describe((function () { yield new Exception(); })->call(new Router())->current());
describe($create());
--EXPECT--
Router->
Router::
Router::
Router->

