<?php
// A route for each way in which a request can fail. /state tells what the worker has seen.
final class Seen {
    public static int $destructors = 0;
    public static array $events = [];
    public static ?object $held = null;
}
final class Counted extends Exception {
    function __destruct() { Seen::$destructors++; }
}
final class Ping extends Exception {
    function __destruct() { Seen::$destructors++; throw new Pong('pong'); }
}
final class Pong extends Exception {
    function __destruct() { Seen::$destructors++; throw new Ping('ping'); }
}
final class Dying extends Exception {
    function __construct(private Closure $last) { parent::__construct('dying'); }
    function __destruct() { ($this->last)(); }
}
final class Indescribable extends Exception {
    function __toString(): string { throw new LogicException('no words'); }
    function __destruct() { Seen::$destructors++; }
}
function note(string $event): void { Seen::$events[] = $event; }
function fatal(): void { eval('function note() {}'); }
function allocate_without_end(string $kind): never
{
    for ($list = null; ; ) {
        $list = $kind === 'strings' ? [$list, str_repeat('x', 1000)] : (object) ['next' => $list];
    }
}

function recurse(int $n): int { return recurse($n + 1) + 1; }
function fail(Closure $destructor): never {
    register_shutdown_function(function () { echo 'shutdown'; });
    throw new Dying($destructor);
}

$boot = bin2hex(random_bytes(8));
Seen::$held = new Dying(fn() => note('held'));
register_shutdown_function(fn() => error_log('worker ended'));

oxphp_worker(function () use ($boot) {
    switch (strtok($_SERVER['REQUEST_URI'], '?')) {
        case '/state':
            echo Seen::$destructors, ' ', implode(',', Seen::$events);
            Seen::$destructors = 0;
            Seen::$events = [];
            break;
        case '/boot': echo $boot; break;
        case '/throw': throw new Counted('secret');
        case '/collect': gc_collect_cycles(); break;
        case '/release': Seen::$held = null; break;
        case '/cycle':
            $node = new stdClass;
            $node->self = $node;
            $node->load = str_repeat('x', 1000 + strlen($boot));
            throw new Counted('cycle');
        case '/mortal-cycle':
            $node = new stdClass;
            $node->self = $node;
            $node->end = new Dying(function () { echo 'private'; note('collected'); });
            break;
        case '/order':
            defer note('defer');
            register_shutdown_function(note(...), 'shutdown');
            ob_start(function ($text) { note('buffer'); return $text; });
            $_GET['late'] = new Dying(fn() => note('reset'));
            throw new Dying(fn() => note('discard'));
        case '/destructor-throws': fail(fn() => throw new Counted('second'));
        case '/destructor-fatal': fail(fatal(...));
        case '/destructor-exits': fail(fn() => exit(3));
        case '/destructor-suspends':
            $fiber = new Fiber(fn() => Fiber::suspend());
            $fiber->start();
            fail(fn() => $fiber->resume());
        case '/ping-pong':
            set_time_limit(0);
            throw new Ping('ping');
        case '/ping-pong-in-reset':
            set_time_limit(0);
            $_SERVER['left'] = new Dying(fn() => throw new Ping('ping'));
            echo 'ok';
            break;
        case '/indescribable': throw new Indescribable;
        case '/exit':
            echo 'bye';
            exit(1);
        case '/fatal':
            echo 'partial';
            fatal();
        case '/allocate': allocate_without_end($_GET['kind']);
        case '/overflow': recurse(0);
        case '/heap':
            for ($i = 0; ; $i++) $GLOBALS['all'][] = str_repeat('x', 100_000 + $i);
        case '/spin':
            while (true);
        case '/sleep':
            if (isset($_GET['lifted'])) set_time_limit(0);
            if (isset($_GET['flush'])) flush();
            usleep(1000 * (int) $_GET['ms']);
            echo 'awake';
            break;
        case '/endless':
            defer note('left');
            while (true) {
                echo str_repeat('x', 1000);
                flush();
            }
        case '/fails-streaming':
            echo 'first';
            flush();
            throw new Counted('late');
    }
});
