<?php
// What the lines of builtins.tsv and features.tsv may use. The runner appends a function for each line.

enum Suit { case Hearts; case Spades; }
trait Described { public function describe(): int { return $this->x; } }
class Point
{
    use Described;
    public const ORIGIN = 0;
    public static int $count = 0;
    public function __construct(public int $x, public int $y) {}
    public function getX(): int { return $this->x; }
    public static function twice(int $n): int { return 2 * $n; }
    public static function late(int $n): int { return static::twice($n); }
}
final class Magic implements ArrayAccess
{
    public function __get(string $name): int { return 1; }
    public function __set(string $name, mixed $value): void {}
    public function __call(string $name, array $arguments): mixed { return $arguments[0]; }
    public function __toString(): string { return 'magic'; }
    public function offsetExists(mixed $offset): bool { return true; }
    public function offsetGet(mixed $offset): mixed { return $offset; }
    public function offsetSet(mixed $offset, mixed $value): void {}
    public function offsetUnset(mixed $offset): void {}
}
final class Ten implements Iterator
{
    private int $at = 0;
    public function current(): int { return $this->at; }
    public function key(): int { return $this->at; }
    public function next(): void { $this->at++; }
    public function rewind(): void { $this->at = 0; }
    public function valid(): bool { return $this->at < 10; }
}
function fail(int $code): never { throw new RuntimeException('failed', $code); }
function descend(int $depth): void { $depth > 0 ? descend($depth - 1) : fail(0); }
function steps(int $count): Generator { for ($i = 0; $i < $count; $i++) yield $i; }
function delegate(int $count): Generator { yield from steps($count); }
function add(int $a, int $b): int { return $a + $b; }
function gather(int ...$all): int { return count($all); }
function counter(): int { static $count = 0; return ++$count; }
function readGlobal(): int { global $argc; return $argc; }
function label(string $text): string { return $text; }
function arguments(): array { return func_get_args(); }
function argumentCount(): int { return func_num_args(); }

/** The variables of one line. S, L, W, M, J and Z stand for the first six, which come in two sizes. */
function inputs(int $size): array
{
    $list = array_map(fn (int $n): int => $n * 7919 % 10007, range(1, $size));
    $map = array_combine(array_map(fn (int $n): string => "key$n", range(1, $size)), $list);
    $fiber = new Fiber(function (): void { while (true) Fiber::suspend(1); });
    return [
        'text' => str_repeat('Hello world ', intdiv($size, 8)) . 'a needle', 'list' => $list, 'words' => array_map(fn (int $n): string => "word$n", $list),
        'map' => $map, 'json' => json_encode($map), 'serialized' => serialize($map), 'stack' => $list, 'pair' => [1, 2], 'word' => 'Hello',
        'point' => new Point(1, 2), 'magic' => new Magic, 'iterator' => new Ten, 'plain' => (object) ['a' => 1], 'suit' => Suit::Spades,
        'identity' => fn (mixed $value): mixed => $value, 'fiber' => $fiber, 'memory' => fopen('php://memory', 'w+'),
        'file' => $GLOBALS['argv'][1], 'scratch' => $GLOBALS['argv'][1] . '.out',
        // As literals, these would let PHP's optimiser make the call once, when it compiles.
        'url' => 'https://example.org/a/b?c=d', 'version' => '8.5.1', 'numeral' => '123.5', 'constant' => 'PHP_EOL', 'name' => 'json',
    ];
}

/** Prints the nanoseconds of one turn: the best of some batches, which grow until each takes 20 ms. */
function measure(string $name, string $loop, int $size): void
{
    $inputs = inputs($size);
    if (str_contains($name, 'resume')) $inputs['fiber']->start();
    $best = INF;
    for ($turns = 1, $deadline = hrtime(true) + 250_000_000; hrtime(true) < $deadline;) {
        $start = hrtime(true);
        $GLOBALS['sink'] = $loop($turns, $inputs);
        $took = hrtime(true) - $start;
        $best = min($best, $took / $turns);
        if ($took < 10_000_000) $turns *= 2;
    }
    printf("%s\t%.1f\n", $name, $best);
}
