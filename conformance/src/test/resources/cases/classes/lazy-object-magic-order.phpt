--TEST--
Lazy magic order
--FILE--
<?php
class C {
    public $declared;
    function __get($n) { echo "get $n\n"; return [1]; }
    function __isset($n) { echo "isset $n\n"; return true; }
    function __set($n, $v) { echo "set $n\n"; }
    function __unset($n) { echo "unset $n\n"; }
}
class OnlyIsset { public $declared; function __isset($n) { echo "isset $n\n"; return true; } }
class OnlyGet { public $declared; function __get($n) { echo "get $n\n"; return 1; } }
$operations = [
    'read' => fn ($o) => $o->x, 'coalesce' => fn ($o) => $o->x ?? 'none', 'isset' => fn ($o) => isset($o->x), 'empty' => fn ($o) => empty($o->x),
    'unset' => function ($o) { unset($o->x); }, 'exists' => fn ($o) => property_exists($o, 'x'),
];
foreach ([C::class, OnlyIsset::class, OnlyGet::class] as $class) foreach (['newLazyGhost', 'newLazyProxy'] as $factory) foreach ($operations as $name => $operation) {
    echo "$class $factory $name\n";
    $object = new ReflectionClass($class)->$factory(function () use ($class, $factory) { echo "init\n"; return $factory === 'newLazyProxy' ? new $class() : null; });
    echo json_encode(@$operation($object)), "\n";
}
--EXPECT--
C newLazyGhost read
get x
[1]
C newLazyGhost coalesce
isset x
get x
[1]
C newLazyGhost isset
isset x
true
C newLazyGhost empty
isset x
get x
false
C newLazyGhost unset
unset x
null
C newLazyGhost exists
false
C newLazyProxy read
get x
[1]
C newLazyProxy coalesce
isset x
get x
[1]
C newLazyProxy isset
isset x
true
C newLazyProxy empty
isset x
get x
false
C newLazyProxy unset
unset x
null
C newLazyProxy exists
false
OnlyIsset newLazyGhost read
init
null
OnlyIsset newLazyGhost coalesce
isset x
init
"none"
OnlyIsset newLazyGhost isset
isset x
true
OnlyIsset newLazyGhost empty
isset x
true
OnlyIsset newLazyGhost unset
init
null
OnlyIsset newLazyGhost exists
false
OnlyIsset newLazyProxy read
init
null
OnlyIsset newLazyProxy coalesce
isset x
init
"none"
OnlyIsset newLazyProxy isset
isset x
true
OnlyIsset newLazyProxy empty
isset x
true
OnlyIsset newLazyProxy unset
init
null
OnlyIsset newLazyProxy exists
false
OnlyGet newLazyGhost read
get x
1
OnlyGet newLazyGhost coalesce
get x
1
OnlyGet newLazyGhost isset
init
false
OnlyGet newLazyGhost empty
init
true
OnlyGet newLazyGhost unset
init
null
OnlyGet newLazyGhost exists
init
false
OnlyGet newLazyProxy read
get x
1
OnlyGet newLazyProxy coalesce
get x
1
OnlyGet newLazyProxy isset
init
false
OnlyGet newLazyProxy empty
init
true
OnlyGet newLazyProxy unset
init
null
OnlyGet newLazyProxy exists
init
false
