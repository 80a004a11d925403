--TEST--
Lazy operations
--FILE--
<?php
class C { public $a = 1; protected int $b = 2; public readonly int $r; function __construct() { echo "init\n"; $this->r = 5; } function __destruct() { echo "destruct\n"; } }
$class = new ReflectionClass(C::class);
$operations = [
 'cast' => fn ($o) => (array) $o, 'vars' => fn ($o) => get_object_vars($o), 'mangled' => fn ($o) => get_mangled_object_vars($o), 'json' => fn ($o) => json_encode($o), 'export' => fn ($o) => var_export($o, true),
 'print' => fn ($o) => print_r($o, true), 'serialize' => fn ($o) => serialize($o), 'clone' => fn ($o) => (array) clone $o, 'with' => fn ($o) => (array) clone($o, ['a' => 7]), 'foreach' => function ($o) { foreach ($o as $k => &$v) echo "$k\n"; },
 'equal' => fn ($o) => $o == $o, 'equal2' => fn ($o) => $o == new C, 'column' => fn ($o) => array_column([$o], 'a'), 'query' => fn ($o) => http_build_query($o), 'arrayobject' => fn ($o) => count(new ArrayObject($o)),
 'reflect' => fn ($o) => count(new ReflectionObject($o)->getProperties()), 'isInit' => fn ($o) => $class->getProperty('r')->isInitialized($o), 'raw' => fn ($o) => $class->getProperty('b')->getRawValue($o), 'setraw' => fn ($o) => $class->getProperty('b')->setRawValue($o, 4),
 'mark' => fn ($o) => (array) $class->markLazyObjectAsInitialized($o), 'reset' => fn ($o) => $class->resetAsLazyGhost($o, fn () => null), 'private' => fn ($o) => $o->b, 'readonly' => fn ($o) => $o->r = 1, 'iter' => fn ($o) => $class->getLazyInitializer($o) !== null,
 'skip' => function ($o) use ($class) { foreach ($class->getProperties() as $p) $p->skipLazyInitialization($o); return $class->isUninitializedLazyObject($o); },
];
foreach ($operations as $name => $operation) foreach ([0, 1] as $proxy) {
    echo "$name $proxy\n";
    $object = $proxy ? $class->newLazyProxy(fn () => new C()) : $class->newLazyGhost(fn ($o) => $o->__construct());
    try { echo json_encode($operation($object)), "\n"; } catch (Throwable $e) { echo $e->getMessage(), "\n"; unset($e); }
    $object = null;
}
--EXPECTF--
cast 0
[]
cast 1
[]
vars 0
init
{"a":1,"r":5}
destruct
vars 1
init
{"a":1,"r":5}
destruct
mangled 0
[]
mangled 1
[]
json 0
init
"{\"a\":1,\"r\":5}"
destruct
json 1
init
"{\"a\":1,\"r\":5}"
destruct
export 0
init
"\\C::__set_state(array(\n   'a' => 1,\n   'b' => 2,\n   'r' => 5,\n))"
destruct
export 1
init
"\\C::__set_state(array(\n   'a' => 1,\n   'b' => 2,\n   'r' => 5,\n))"
destruct
print 0
"C Object\n(\n)\n"
print 1
"C Object\n(\n)\n"
serialize 0
init
"O:1:\"C\":3:{s:1:\"a\";i:1;s:4:\"\u0000*\u0000b\";i:2;s:1:\"r\";i:5;}"
destruct
serialize 1
init
"O:1:\"C\":3:{s:1:\"a\";i:1;s:4:\"\u0000*\u0000b\";i:2;s:1:\"r\";i:5;}"
destruct
clone 0
init
destruct
{"a":1,"\u0000*\u0000b":2,"r":5}
destruct
clone 1
init
destruct
{"a":1,"\u0000*\u0000b":2,"r":5}
destruct
with 0
init
destruct
{"a":7,"\u0000*\u0000b":2,"r":5}
destruct
with 1
init
destruct
{"a":7,"\u0000*\u0000b":2,"r":5}
destruct
foreach 0
init
a
Cannot acquire reference to readonly property C::$r
destruct
foreach 1
init
a
Cannot acquire reference to readonly property C::$r
destruct
equal 0
true
equal 1
true
equal2 0
init
init
destruct
true
destruct
equal2 1
init
init
destruct
true
destruct
column 0
init
[1]
destruct
column 1
init
[1]
destruct
query 0
init
"a=1&r=5"
destruct
query 1
init
"a=1&r=5"
destruct
arrayobject 0

Deprecated: ArrayObject::__construct(): Using an object as a backing array for ArrayObject is deprecated, as it allows violating class constraints and invariants in %s on line 7
init
2
destruct
arrayobject 1

Deprecated: ArrayObject::__construct(): Using an object as a backing array for ArrayObject is deprecated, as it allows violating class constraints and invariants in %s on line 7
init
2
destruct
reflect 0
init
3
destruct
reflect 1
init
3
destruct
isInit 0
init
true
destruct
isInit 1
init
true
destruct
raw 0
init
2
destruct
raw 1
init
2
destruct
setraw 0
init
null
destruct
setraw 1
init
null
destruct
mark 0
{"a":1,"\u0000*\u0000b":2}
destruct
mark 1
{"a":1,"\u0000*\u0000b":2}
destruct
reset 0
Object is already lazy
reset 1
Object is already lazy
private 0
Cannot access protected property C::$b
private 1
Cannot access protected property C::$b
readonly 0
Cannot modify protected(set) readonly property C::$r from global scope
readonly 1
Cannot modify protected(set) readonly property C::$r from global scope
iter 0
true
iter 1
true
skip 0
false
destruct
skip 1
false
destruct
