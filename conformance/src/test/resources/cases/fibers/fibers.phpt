--TEST--
Fibers pass values and exceptions, nest, trace across each other, and unwind when abandoned
--FILE--
<?php
$outer = new Fiber(function ($first) {
    $inner = new Fiber(function () use (&$outer) {
        var_dump($outer = null);
        try { Fiber::suspend('from inner'); } catch (Exception $e) { echo $e->getMessage(), "\n"; }
        debug_print_backtrace(DEBUG_BACKTRACE_IGNORE_ARGS);
    });
    echo Fiber::suspend($first . $inner->start()), "\n";
    $inner->throw(new Exception('thrown in'));
    return 'done';
});
$kept = $outer;
echo $kept->start('> '), "\n";
$kept->resume('resumed');
echo $kept->getReturn(), "\n";
foreach ([fn () => $kept->start(), fn () => $kept->resume(), fn () => Fiber::suspend()] as $misuse)
    try { $misuse(); } catch (FiberError $e) { echo $e->getMessage(), "\n"; }
function waiting($name) {
    $fiber = new Fiber(function () use ($name) {
        try { Fiber::suspend(); } catch (Throwable) { echo "caught\n"; } finally { echo "$name unwinds\n"; }
    });
    $fiber->start();
    return $fiber;
}
waiting('dropped');
$last = waiting('last');
$sum = 0;
for ($many = []; count($many) < 200;) { $many[] = $f = new Fiber(fn () => Fiber::suspend()); $f->start(); }
foreach ($many as $i => $f) { $f->resume($i); $sum += $f->getReturn(); }
echo $sum, "\n";
(new Fiber(fn () => exit("exit\n")))->start();
echo "unreached\n";
--EXPECTF--
NULL
> from inner
resumed
thrown in
#0 [internal function]: {closure:{closure:%s:2}:3}()
#1 %s(9): Fiber->throw()
#2 [internal function]: {closure:%s:2}()
#3 %s(14): Fiber->resume()
done
Cannot start a fiber that has already been started
Cannot resume a fiber that is not suspended
Cannot suspend outside of a fiber
dropped unwinds
19900
exit
last unwinds
