--TEST--
Lazy compound assignment
--FILE--
<?php
#[AllowDynamicProperties]
class C { public int $b = 1; public $list = []; function __construct() { echo "init\n"; $this->a = 1; $this->b = 3; } }
$operations = [fn ($o) => $o->a += 1, fn ($o) => $o->a++, fn ($o) => $o->b .= '1', fn ($o) => $o->missing += 1, fn ($o) => $o->missing[] = 1, fn ($o) => $o->list[] = 1, fn ($o) => $o->a ??= 4, function ($o) { $r = &$o->a; $r = 9; }, function ($o) { $r = 8; $o->b = &$r; }];
foreach ($operations as $operation) {
    $class = new ReflectionClass(C::class);
    foreach ([$class->newLazyGhost(fn ($o) => $o->__construct()), $class->newLazyProxy(fn () => new C())] as $object) {
        $operation($object);
        echo json_encode($object), "\n";
    }
}
--EXPECTF--
init
{"b":3,"list":[],"a":2}
init
{"b":3,"list":[],"a":2}
init
{"b":3,"list":[],"a":2}
init
{"b":3,"list":[],"a":2}
init
{"b":31,"list":[],"a":1}
init
{"b":31,"list":[],"a":1}
init

Warning: Undefined property: C::$missing in %s on line 4
{"b":3,"list":[],"a":1,"missing":1}
init

Warning: Undefined property: C::$missing in %s on line 4
{"b":3,"list":[],"a":1,"missing":1}
init
{"b":3,"list":[],"a":1,"missing":[1]}
init
{"b":3,"list":[],"a":1,"missing":[1]}
init
{"b":3,"list":[1],"a":1}
init
{"b":3,"list":[1],"a":1}
init
{"b":3,"list":[],"a":1}
init
{"b":3,"list":[],"a":1}
init
{"b":3,"list":[],"a":9}
init
{"b":3,"list":[],"a":9}
init
{"b":8,"list":[],"a":1}
init
{"b":8,"list":[],"a":1}
