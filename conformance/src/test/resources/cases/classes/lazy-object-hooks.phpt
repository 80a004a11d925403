--TEST--
Lazy hooks
--FILE--
<?php
class C { public int $a = 1 { get { echo "get\n"; return $this->a; } set { echo "set\n"; $this->a = $value; } } public int $v { get => 5; } public $plain; }
$class = new ReflectionClass(C::class);
foreach ([fn ($o) => $o->a, fn ($o) => $o->v, fn ($o) => $o->a = 2, fn ($o) => $o->a++, fn ($o) => isset($o->a), fn ($o) => get_object_vars($o), function ($o) { foreach ($o as $k => $v) echo "$k\n"; }, fn ($o) => $class->getProperty('a')->setRawValueWithoutLazyInitialization($o, 3), fn ($o) => $class->getProperty('v')->skipLazyInitialization($o)] as $operation)
  foreach ([$class->newLazyGhost(function () { echo "init\n"; }), $class->newLazyProxy(function () { echo "init\n"; return new C(); })] as $object)
    try { echo json_encode($operation($object)), "\n"; } catch (Throwable $e) { echo $e->getMessage(), "\n"; }
--EXPECT--
get
init
1
get
init
1
5
5
set
init
2
set
init
2
get
init
set
1
get
init
set
1
get
init
true
get
init
true
init
get
{"a":1,"v":5,"plain":null}
init
get
{"a":1,"v":5,"plain":null}
init
get
a
v
plain
null
init
get
a
v
plain
null
null
null
Can not use skipLazyInitialization on virtual property C::$v
Can not use skipLazyInitialization on virtual property C::$v
