--TEST--
Attribute classes, Closure, Generator, Fiber, WeakMap and InternalIterator methods
--FILE--
<?php
require __DIR__ . '/inspect.inc';
function count_up() { yield 'a' => 1; yield 'b' => 2; return 'done'; }
class Vault { private $secret = 42; }
print_results(
    fn () => [new NoDiscard('use it')->message, new NoDiscard()->message, new SensitiveParameter],
    fn () => [new SensitiveParameterValue('pw')->getValue(), print_r(new SensitiveParameterValue('pw'), true)],
    fn () => Closure::bind(fn () => $this->secret, new Vault, Vault::class)(),
    fn () => Closure::bind(static fn () => 1, new Vault),
    function () { $generator = count_up(); return [iterate_manually($generator), $generator->getReturn()]; },
    fn () => count_up()->getReturn(),
    function () { $generator = count_up(); $generator->next(); $generator->rewind(); },
    fn () => new Error('outer', 1, new TypeError('inner'))->getPrevious()->getMessage(),
    function () {
        $iterator = SplFixedArray::fromArray(['x'])->getIterator();
        return iterate_manually($iterator);
    },
    fn () => new InternalIterator,
    function () {
        $map = new WeakMap;
        $map->offsetSet($first = new stdClass, 1);
        $map->offsetSet($second = new Vault, 2);
        $map->offsetUnset($first);
        return [$map->offsetExists($first), $map->offsetGet($second), iterate_manually($map->getIterator())];
    },
    fn () => new WeakMap()->offsetGet(1),
    fn () => [PropertyHookType::cases(), PropertyHookType::from('get'), PropertyHookType::tryFrom('unset'), Random\IntervalBoundary::cases()],
);
$states = 'isStarted isSuspended isRunning isTerminated';
$fiber = new Fiber(function () use ($states) { print_getters(Fiber::getCurrent(), $states); Fiber::suspend(); });
print_getters($fiber, $states);
$fiber->start();
print_getters($fiber, $states);
$reflection = new ReflectionFiber($fiber);
print_getters($reflection, 'getFiber getExecutingLine getCallable');
print_results(fn () => [$reflection->getExecutingFile() === __FILE__, array_column($reflection->getTrace(), 'function')[0]]);
$fiber->resume();
print_getters($fiber, $states);
print_getters($reflection, 'getExecutingLine getCallable');
--EXPECT--
["use it", NULL, SensitiveParameter]
["pw", "SensitiveParameterValue Object\n(\n)\n"]
42
[Cannot bind an instance to a static closure, this will be an error in PHP 9] NULL
[[["a", 1], ["b", 2]], "done"]
Exception: Cannot get return value of a generator that hasn't returned
Exception: Cannot rewind a generator that was already run
"inner"
[[0, "x"]]
Error: Call to private InternalIterator::__construct() from global scope
[false, 2, [[Vault, 2]]]
TypeError: WeakMap key must be an object
[[PropertyHookType(Get), PropertyHookType(Set)], PropertyHookType(Get), NULL, [Random\IntervalBoundary(ClosedOpen), Random\IntervalBoundary(ClosedClosed), Random\IntervalBoundary(OpenClosed), Random\IntervalBoundary(OpenOpen)]]
isStarted=false; isSuspended=false; isRunning=false; isTerminated=false; end
isStarted=true; isSuspended=false; isRunning=true; isTerminated=false; end
isStarted=true; isSuspended=true; isRunning=false; isTerminated=false; end
getFiber=Fiber; getExecutingLine=30; getCallable=Closure; end
[true, "suspend"]
isStarted=true; isSuspended=false; isRunning=false; isTerminated=true; end
getExecutingLine=Error: Cannot fetch information from a fiber that has not been started or is terminated; getCallable=Error: Cannot fetch the callable from a fiber that has terminated; end
