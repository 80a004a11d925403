--TEST--
A suspended fiber that only suspended frames refer to is collected, and a reachable one is not
--FILE--
<?php
function start(string $name, ?Fiber $child = null): Fiber {
    $fiber = new Fiber(function () use ($name) {
        $self = Fiber::getCurrent();
        try {
            $child = Fiber::suspend();
            Fiber::suspend();
        } finally {
            echo "unwinding $name\n";
        }
    });
    $fiber->start();
    $fiber->resume($child);
    return $fiber;
}
function collect(): void {
    $local = start('local', start('child'));
    start('unreachable');
    gc_collect_cycles();
    echo "collected\n";
    $local->resume();
    gc_collect_cycles();
}
$global = start('global');
collect();
echo "end\n";
--EXPECT--
unwinding unreachable
collected
unwinding local
unwinding child
end
unwinding global
