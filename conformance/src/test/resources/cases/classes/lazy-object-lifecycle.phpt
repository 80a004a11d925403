--TEST--
Lazy object lifecycle
--FILE--
<?php
function attempt(Closure $f) { try { echo json_encode($f()), "\n"; } catch (Throwable $e) { echo $e::class, ': ', $e->getMessage(), "\n"; } }
class P { private int $secret = 1; function secret() { return $this->secret; } }
class C extends P { public array $list = []; public ?C $peer = null; public readonly int $id; function __clone() { echo "clone\n"; } function __destruct() { echo "destruct\n"; } function setId($id) { $this->id = $id; } function __sleep() { return ['list']; } }
$r = new ReflectionClass(C::class);
foreach (['newLazyGhost', 'newLazyProxy'] as $make) {
    $create = fn (int $flags = 0) => $r->$make(function ($o) use ($make) { echo "init\n"; return $make === 'newLazyProxy' ? new C : null; }, $flags);
    attempt(fn () => $create()->secret());
    attempt(function () use ($create) { $o = $create(); $o->list[] = 1; $o->list['k'][] = 2; return $o->list; });
    attempt(function () use ($create) { $o = $create(); $ref = &$o->list; $ref[] = 1; return $o->list; });
    attempt(function () use ($create) { $o = $create(); $v = [5]; $o->list = &$v; $v[] = 6; return $o->list; });
    attempt(function () use ($create) { $o = $create(); $o->setId(1); $o->setId(2); });
    attempt(function () use ($create) { $o = $create(); $o->peer = $o; unset($o); return gc_collect_cycles() > 0; });
    attempt(function () use ($create, $r) { $o = $create(); $c = clone $o; return [$r->isUninitializedLazyObject($c), $c->list]; });
    attempt(fn () => @serialize($create(ReflectionClass::SKIP_INITIALIZATION_ON_SERIALIZE)));
    attempt(fn () => @serialize($create()));
    attempt(function () use ($create) { $o = $create(); $w = WeakReference::create($o); unset($o); return $w->get(); });
    attempt(function () use ($create, $r) { $o = $create(); $r->getProperty('id')->setRawValueWithoutLazyInitialization($o, 4); $o->list; return isset($o->id); });
    attempt(function () use ($create, $r) { $o = $create(); $o->list; $r->resetAsLazyGhost($o, function () { echo "again\n"; }); return $o->list; });
    attempt(function () use ($create) { $o = $create(); ob_start(); debug_zval_dump($o); $o->list; var_dump($o); return preg_replace('/#\d+|\s+/', '', ob_get_clean()); });
    attempt(function () use ($create) { $f = new Fiber(fn () => $create()->list); $f->start(); return $f->getReturn(); });
    attempt(function () use ($create) { $o = $create(); [$a] = [$o->list]; unset($o->list); return isset($o->list); });
    attempt(fn () => iterator_to_array(new ArrayIterator((array) $create())));
}
--EXPECT--
init
destruct
1
init
destruct
{"0":1,"k":[2]}
init
destruct
[1]
init
destruct
[5,6]
init
destruct
Error: Cannot modify readonly property C::$id
init
destruct
true
init
clone
destruct
destruct
[false,[]]
"O:1:\"C\":0:{}"
init
destruct
"O:1:\"C\":1:{s:4:\"list\";a:0:{}}"
null
init
destruct
true
init
destruct
again
destruct
[]
destruct
"lazyghostobject(C)(0)refcount(2){[\"secret\":\"P\":private]=>uninitialized(int)[\"list\"]=>uninitialized(array)[\"peer\"]=>uninitialized(?C)[\"id\"]=>uninitialized(int)}initobject(C)(3){[\"secret\":\"P\":private]=>int(1)[\"list\"]=>array(0){}[\"peer\"]=>NULL[\"id\"]=>uninitialized(int)}"
init
destruct
[]
init
destruct
false
[]
init
destruct
1
init
destruct
{"0":1,"k":[2]}
init
destruct
[1]
init
destruct
[5,6]
init
destruct
Error: Cannot modify readonly property C::$id
init
destruct
true
init
clone
destruct
destruct
[false,[]]
"O:1:\"C\":0:{}"
init
destruct
"O:1:\"C\":1:{s:4:\"list\";a:0:{}}"
null
init
destruct
false
init
destruct
again
destruct
[]
destruct
"lazyproxyobject(C)(0)refcount(2){[\"secret\":\"P\":private]=>uninitialized(int)[\"list\"]=>uninitialized(array)[\"peer\"]=>uninitialized(?C)[\"id\"]=>uninitialized(int)}initlazyproxyobject(C)(1){[\"instance\"]=>object(C)(3){[\"secret\":\"P\":private]=>int(1)[\"list\"]=>array(0){}[\"peer\"]=>NULL[\"id\"]=>uninitialized(int)}}"
init
destruct
[]
init
destruct
false
[]
