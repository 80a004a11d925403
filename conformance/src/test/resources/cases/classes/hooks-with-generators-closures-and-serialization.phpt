--TEST--
Hooks with generators closures and serialization
--FILE--
<?php
function attempt(Closure $f) { try { echo json_encode($f()), "\n"; } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; } }
class C {
    public int $n = 1 { get { $f = fn () => $this->other; return $this->n + $f(); } }
    public int $other = 10;
    public iterable $g { get { yield $this->other; yield __PROPERTY__; yield __METHOD__; yield __FUNCTION__; } }
    public string $s = '' { get { static $count = 0; return $this->s . ++$count; } set(string|int $v) => "<$v>"; }
    private string $p = 'p' { get => strtoupper($this->p); }
    function __construct(public int $promoted = 2 { set => $value * 2; }) {}
}
$c = new C();
attempt(fn () => $c->n); attempt(fn () => iterator_to_array($c->g)); attempt(fn () => $c->s = 5); attempt(fn () => $c->s .= 'x'); attempt(fn () => $c->s);
attempt(fn () => $c->promoted++); attempt(fn () => ++$c->promoted); attempt(fn () => $c->promoted ??= 1); attempt(fn () => $c->s = []);
attempt(fn () => (array) $c); attempt(fn () => serialize($c)); attempt(fn () => unserialize('O:1:"C":1:{s:1:"g";i:1;}')); attempt(fn () => unserialize('O:1:"C":1:{s:8:"promoted";i:1;}')->promoted);
attempt(fn () => array_keys(get_object_vars($c))); attempt(fn () => array_keys(get_class_vars(C::class))); attempt(fn () => array_column([$c], 'n')); attempt(fn () => $c == clone $c);
attempt(function () use ($c) { [$c->promoted, $c->s] = [1, 2]; foreach ([3] as $c->promoted); return $c->promoted; });
attempt(function () use ($c) { sort($c->s); }); attempt(function () use ($c) { foreach ($c as &$v); }); attempt(fn () => current((array) $c)); attempt(fn () => @reset($c));
attempt(fn () => http_build_query($c)); attempt(fn () => clone($c, ['promoted' => 4, 'g' => []]));
--EXPECTF--
11
[10,"g","C::$g::get","$g::get"]
5
"<5>1x"
"<<5>1x>2"
4
11
22
TypeError: C::$s::set(): Argument #1 ($v) must be of type string|int, array given, called in %s on line 13
{"n":1,"other":10,"s":"<<5>1x>","\u0000C\u0000p":"p","promoted":22}
"O:1:\"C\":5:{s:1:\"n\";i:1;s:5:\"other\";i:10;s:1:\"s\";s:7:\"<<5>1x>\";s:4:\"\u0000C\u0000p\";s:1:\"p\";s:8:\"promoted\";i:22;}"

Warning: unserialize(): Cannot unserialize value for virtual property C::$g in %s on line 14

Warning: unserialize(): Error at offset 19 of 24 bytes in %s on line 14
false
1
["n","other","g","s","promoted"]
["n","other","s","promoted"]
[11]
true
6
Error: Indirect modification of C::$s is not allowed
Error: Cannot create reference to property C::$n
1
1
"n=1&other=10&s=%3C2%3E&promoted=6"
Error: Property C::$g is read-only
