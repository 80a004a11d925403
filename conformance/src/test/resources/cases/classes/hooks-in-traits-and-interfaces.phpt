--TEST--
Hooks in traits and interfaces
--FILE--
<?php
function attempt(Closure $f) { try { echo json_encode($f()), "\n"; } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), ' ', $e->getTrace()[0]['class'] ?? '', $e->getTrace()[0]['function'], "\n"; } }
interface Named { public string $name { get; } }
trait HasName { public string $name = 'a' { get { $self = $this; return static::class . self::class . __CLASS__ . __TRAIT__ . $self->name; } set { if ($value === '') throw new Exception('empty'); $this->name = $value; } } }
class A implements Named { use HasName; }
class B extends A { public string $name = 'b' { get => parent::$name::get() . '!'; } }
class D extends B { public string $name = 'd'; }
foreach ([new A, new B, new D] as $o) { attempt(fn () => $o->name); attempt(fn () => $o->name = ''); attempt(fn () => new ReflectionProperty($o, 'name')->getRawValue($o)); attempt(fn () => array_map(fn ($h) => $h->class . $h->name, new ReflectionProperty($o, 'name')->getHooks())); }
class M { public $v { get => 1; } private $hidden { get => 2; } protected $w { set {} } function __get($n) { return "magic $n"; } function __set($n, $v) { echo "set $n\n"; } function __isset($n) { return true; } function __unset($n) { echo "unset $n\n"; } }
$m = new M;
attempt(fn () => $m->hidden); attempt(fn () => $m->v = 1); attempt(fn () => $m->w = 1); attempt(fn () => isset($m->w)); attempt(function () use ($m) { unset($m->hidden); unset($m->v); });
class W { public $w { set {} } public int $u { get => $this->u; } }
attempt(fn () => isset(new W()->w)); attempt(fn () => new W()->w ?? 1); attempt(fn () => isset(new W()->u)); attempt(fn () => json_encode(new W)); attempt(fn () => get_object_vars(new W)); attempt(fn () => property_exists(new W, 'w'));
--EXPECTF--
"AAAHasNamea"
Exception: empty A$name::set
"a"
{"get":"A$name::get","set":"A$name::set"}
"BAAHasNameb!"
Exception: empty A$name::set
"b"
{"get":"B$name::get","set":"A$name::set"}
"DAAHasNamed!"
Exception: empty A$name::set
"d"
{"get":"B$name::get","set":"A$name::set"}
"magic hidden"
Error: Property M::$v is read-only {closure:%s:11}
set w
1
true
unset hidden
Error: Cannot unset hooked property M::$v {closure:%s:11}
Error: Property W::$w is write-only {closure:%s:13}
Error: Property W::$w is write-only {closure:%s:13}
Error: Typed property W::$u must not be accessed before initialization W$u::get
Error: Typed property W::$u must not be accessed before initialization W$u::get
Error: Typed property W::$u must not be accessed before initialization W$u::get
true
