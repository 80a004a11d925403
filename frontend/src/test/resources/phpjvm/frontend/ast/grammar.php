#!/usr/bin/env php
<?php
declare(strict_types=1);

namespace Shop\Orders {
    use Shop\{Cart, Money as Price, function total, const VAT};
    use function strlen as length, Shop\format;

    /** A constant. */
    #[Marked] const LIMIT = 1 << 4;
    const A = 1, B = [A => 2.5e-7, ...[1e999]];

    /** An interface. */
    interface Priced extends \Countable, Cart { public Price $price { get; } function f(); }
    trait Logs { abstract static protected function &log(string ...$lines): static; }
    enum State: string implements Priced { /** Open. */ #[A(1, b: 2), B] #[C()] case Open = 'open'; const list = 1; }
    enum Plain { case One; }

    final readonly class Line {}
    abstract class Order extends namespace\Base implements Priced {
        use Logs, Other { Logs::log insteadof Other, Third; log as protected write; Other::log as print; a as final; }
        use Third;
        /** Doc. */ final protected const int|string X = 1, Y = self::X;
        var $old = 1, $older;
        public private(set) static ?int $count = null;
        abstract public (A&B)|null $both { &get; }
        public int $size = 0 { /** Hook. */ #[A] final get => parent::$size::get(); set(int|float $value) { $this->size = $value; } }
        function __construct(/** Param. */ #[A] public readonly int $id, private $name { get => 'x'; }, A&B &...$rest) {}
    }

    function statements(lazy $message, Lazy $other = new Lazy): \Generator {
        global $a, $$b, ${'c' . 1};
        static $d, $e = 1;
        unset($a, $b[1], A::$c->d,);
        defer print_r($a);
        defer $a?->close(force: true);
        defer new Cart()->empty();
        defer (function () {})();
        defer [$a, 'm']();
        defer(1);
        if ($a) 1; elseif ($b) { 2; } else if ($c) 3; else { if ($d) 4; }
        if ($a): ?>one<?= $b, $c ?>
two<?php elseif ($b): else: endif;
        while ($a): continue; endwhile;
        do break 1; while ($a);
        for ((void) f(), $i = 0; $i < 1, $j; $i++, --$j): endfor;
        for (;;);
        foreach ($a as $k => &$v) {}
        foreach ($a as ['x' => $x, 'y' => [, $y, ,]]): endforeach;
        switch ($a) {; case 1: case 2; break; default: }
        switch ($a): endswitch;
        try { goto end; } catch (A | \B $e) {} catch (C) {} finally { end: }
        declare(ticks=1): enddeclare;
        { function inner() { return; } class Inner {} }
        (void) f();
        yield; yield $a; yield (yield $a) => $b; yield from $c;
        return (yield) + [(yield $a) => yield $b => $c];
    }

    $a = (1 + 2) * 3 ** (4 ** 5) . (6 . 7) - (8 - 9) + (-1) ** -2 + (2 ** 3) ** 4;
    $a = ($a ? 1 : 2) ? 3 : ($b ?: ($c ?? $d) ?? $e);
    $a and $b or $c xor !$d = $e && ($f || $g) | $h ^ $i & $j <> (($k <=> $l) === ($m < $n)) >> 1 % 2;
    $a += $b .= $c ??= $d **= @$e / ~$f + - -$g + +(int) $h . (string) (array) (object) (bool) (float) $i;
    $a = &$b; list($a, list(, $b)) = [$c, &$d] = array(1, 'k' => &$e, ...$f);
    (!$a) instanceof B; !$a instanceof $b->c; ($a + 1) instanceof ($b . 'c'); ($a instanceof B) ** 2;
    $a |> f(...) |> (fn ($x) => $x) |> $b->c(...) |> A::b(...);
    ($a->b)(); (A::$b)(); (A::B)(); (A)(); (A)::B; (parent::$a)::get(); ($a + 1)[0]; (clone $a)->b; (null)[0]; 'f'()[0]();
    ${'a b'}; $$a[0]; $a->{'b c'}?->$d->$$e->{$f . 1}(); A::$$b; A::${'b c'}; A::{$b}; A::$b(); A::{'b'}(); $a::class;
    new static; new ($a . 'b')(1); new $a['b']; new A()::B; new #[A] readonly class(1) extends A implements B {}->c;
    $f = #[A] static function &() use ($a, &$b): ?static {};
    $g = (static fn &(int $x = 1): int => $x + 1) ?? throw new E;
    match ($a) { 1, (yield 2), => 3, default, => 4, };
    isset($a, $b[1],) || empty($c) || (include 'a') . (require_once 'b') . eval('1;') . (print 1) + 1;
    exit; die(1); clone $a->b; clone ($a + 1); clone($a, ['b' => 1]); clone($a,);
    [__LINE__, __FILE__, __DIR__, __NAMESPACE__, __CLASS__, __TRAIT__, __FUNCTION__, __METHOD__, __PROPERTY__];
    [TRUE, \false, null, 0x1F, 0b11, 0o17, 017, 1_000, .5, 9223372036854775808, b'it\'s \\', "\0\e\u{e9}\$"];
    "$a[0] $a[-1] $a[b] $a[$c] $a->b $a?->b {$a}b {$a->b()} ${a} ${a[1]} ${$a} \{$a {{$a}";
    `ls $a \``;
    <<<A
      one $a
        {$b[<<<'B'
        raw $c
        B]}
      A;
}

namespace {
    echo 1;
}
__halt_compiler(); data ?> <?php {
