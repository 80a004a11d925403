--TEST--
Traces in a force-closed fiber, a built-in as a fiber, and the fiber that runs the destructors of garbage
--FILE--
<?php
function show(array $trace): void {
    foreach ($trace as $frame) echo $frame['function'], ':', $frame['line'] ?? 'internal', ' ';
    echo "\n";
}
function body(): void {
    try {
        Fiber::suspend();
    } finally {
        show(new Exception()->getTrace());
    }
}
function abandon(): void {
    $fiber = new Fiber('body');
    $fiber->start();
    unset($fiber);
}
abandon();
try {
    new Fiber('intdiv')->start(1, 0);
} catch (Error $e) {
    show($e->getTrace());
}
class Cycle {
    public $self;
    function __destruct() { show(new Exception()->getTrace()); }
}
function collect(): void {
    $cycle = new Cycle();
    $cycle->self = $cycle;
    unset($cycle);
    gc_collect_cycles();
}
new Fiber('collect')->start();
--EXPECT--
body:internal 
intdiv:internal start:20 
__destruct:internal gc_destructor_fiber:internal gc_collect_cycles:32 collect:internal start:34
