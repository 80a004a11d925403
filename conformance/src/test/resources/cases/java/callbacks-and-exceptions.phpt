--TEST--
Closures and objects implement Java interfaces on any thread, and exceptions cross in both directions
--FILE--
<?php
use Java\java\util\ArrayList;
use Java\java\util\concurrent\{ExecutionException, Executors};

final class ByLength implements Java\java\util\Comparator {
    public function compare(string $a, string $b): int { return strlen($a) <=> strlen($b); }
}
$words = new ArrayList(['ccc', 'a', 'bb']);
$words->sort(new ByLength());
echo $words, ' ';
$words->sort(fn ($a, $b) => $b <=> $a);
$identity = Java\java\util\function\Function::identity();
echo $words, ' ', $identity->andThen(strtoupper(...))('called'), "\n";

$calls = 0;
$square = function (int $n) use (&$calls) { $calls++; return Java\java\lang\Math::multiplyExact($n, $n); };
echo Java\java\util\stream\IntStream::rangeClosed(1, 500)->parallel()->map($square)->sum(), " $calls\n";

function useExecutor(): void {
    $executor = Executors::newSingleThreadExecutor();
    defer $executor->close();
    $future = $executor->submit(fn () => ['from' => 'another thread']);
    while (!$future->isDone());
    echo $future->get()['from'], "\n";
    try {
        $executor->submit(fn () => throw new DomainException('in a task'))->get();
    } catch (ExecutionException $e) {
        echo $e->getPrevious()::class, ' ', $e->getPrevious()->getMessage(), "\n";
    }
}
useExecutor();

$thrown = new LogicException();
try {
    $words->forEach(fn () => throw $thrown);
} catch (LogicException $e) {
    var_dump($e === $thrown);
}
try {
    $words->forEach(fn () => Java\java\net\URI::create('a b'));
} catch (Java\java\lang\RuntimeException $e) {
    echo $e::class, ' ', $e->getPrevious()::class, ' ', $e->getCause()->getIndex(), ' ', $e->getLine(), "\n";
}
try {
    throw new Java\java\io\IOException('made in PHP');
} catch (Exception $e) {
    echo $e->getMessage(), "\n";
}
register_shutdown_function(fn () => print "shut down\n");
$words->forEach(fn () => exit("exit passes through Java\n"));
echo "not reached\n";
--EXPECT--
[a, bb, ccc] [ccc, bb, a] CALLED
41791750 500
another thread
DomainException in a task
bool(true)
Java\java\lang\IllegalArgumentException Java\java\net\URISyntaxException 1 40
made in PHP
exit passes through Java
shut down
