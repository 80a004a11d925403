--TEST--
ReflectionGenerator reports the line and the trace of a new, suspended, delegating or running generator
--FILE--
<?php
function inner(int $a, string $b = 'x')
{
    $x = 1;
    yield 1;

    echo "";
    $y = yield
        2;
    yield from [1];

    yield 3;
}
class Outer {
    function run(array $list) {
        yield from inner(7);
    }
}
function show(Generator $generator): void {
    $reflection = new ReflectionGenerator($generator);
    echo $reflection->getExecutingLine(), ' ';
    echo json_encode(array_map(fn($frame) => array_diff_key($frame, ['file' => 0]), $reflection->getTrace())), "\n";
}
foreach ([inner(1, 'y'), new Outer()->run([2])] as $generator) {
    show($generator);
    foreach ($generator as $_) show($generator);
}
echo count(new ReflectionGenerator(inner(1))->getTrace(DEBUG_BACKTRACE_IGNORE_ARGS)[0]), "\n";
function running(int $a) {
    $self = yield;
    show($self);
    $inner = (function () use ($self) {
        show($self);
        yield;
    })();
    yield from $inner;
}
$generator = running(5);
$generator->send($generator);
foreach ([1, 2] as $_) $generator->next();
try {
    show($generator);
} catch (ReflectionException $e) {
    echo $e->getMessage(), "\n";
}
--EXPECT--
2 [{"function":"inner","args":[1,"y"]}]
5 [{"function":"inner","args":[1,"y"]}]
9 [{"function":"inner","args":[1,"y"]}]
10 [{"function":"inner","args":[1,"y"]}]
12 [{"function":"inner","args":[1,"y"]}]
15 [{"function":"run","class":"Outer","object":{},"type":"->","args":[[2]]}]
16 [{"line":16,"function":"inner","args":[7]},{"function":"run","class":"Outer","object":{},"type":"->","args":[[2]]}]
16 [{"line":16,"function":"inner","args":[7]},{"function":"run","class":"Outer","object":{},"type":"->","args":[[2]]}]
16 [{"line":16,"function":"inner","args":[7]},{"function":"run","class":"Outer","object":{},"type":"->","args":[[2]]}]
16 [{"line":16,"function":"inner","args":[7]},{"function":"run","class":"Outer","object":{},"type":"->","args":[[2]]}]
1
31 [{"function":"running","args":[5]}]
36 [{"line":36,"function":"{closure:running():32}","args":[]},{"function":"running","args":[5]}]
Cannot fetch information from a closed Generator
