--TEST--
Types, members, calls and attributes
--FILE--
<?php
function attempt($f) { try { echo json_encode($f()), "\n"; } catch (Throwable $e) { echo get_class($e), ': ', $e->getMessage(), "\n"; } }
function typed(int $a, ?Foo $b, iterable|bool $c, (A&B)|null $d, A&B $e, mixed $f, iterable $g, false|null $h, null $i) {}
foreach (new ReflectionFunction('typed')->getParameters() as $parameter) {
    $type = $parameter->getType();
    $parts = $type instanceof ReflectionNamedType ? [$type->getName(), $type->isBuiltin()] : $type->getTypes();
    echo get_class($type), " $type ", (int) $type->allowsNull(), ' ', implode(',', $parts), "\n";
}
#[Attribute(Attribute::TARGET_METHOD | Attribute::TARGET_PROPERTY)]
class Tag { function __construct(public string $name, public int $weight = 0) {} }
#[Tag('class')]
class Box {
    private const SECRET = 'secret';
    #[Tag(self::SECRET, weight: 2)] private int $size = 1;
    private static ?int $count = null;
    public int $double = 2 { get => $this->double * 2; set(int|string $value) => (int) $value; }
    #[Tag('a'), Tag('b'), Unknown] private function grow(int $by = 1, &$log = null) { $log = 'grown'; return $this->size += $by; }
    static function make() { static $made = 0; $made++; return static::class; }
}
class Crate extends Box {}
$box = new Crate;
$size = new ReflectionProperty('Box', 'size');
$double = new ReflectionProperty('Crate', 'double');
$grow = new ReflectionMethod('Box', 'grow');
attempt(fn() => [$size->setValue($box, '5'), $size->getValue($box), $grow->invoke($box, by: 2), $grow->getClosure($box)(3)]);
attempt(function () use ($grow, $box) { $grow->invokeArgs($box, [1, &$log]); return $log; });
attempt(fn() => $size->setValue($box, 'x'));
attempt(fn() => $grow->invoke(new stdClass));
attempt(fn() => new ReflectionProperty('Crate', 'size'));
attempt(fn() => $size->name = 'other');
attempt(fn() => [$double->getValue($box), $double->setRawValue($box, 4), $double->getRawValue($box), "{$double->getSettableType()}", $double->getHooks()]);
attempt(fn() => [ReflectionMethod::createFromMethodName('Crate::make')->invoke(null), new ReflectionMethod('Box', 'make')->getStaticVariables()]);
attempt(fn() => [new ReflectionClass('Box')->setStaticPropertyValue('count', '3'), new ReflectionClass('Box')->getStaticProperties()]);
attempt(fn() => [new ReflectionClass('Box')->getDefaultProperties(), new ReflectionClass('Crate')->getMethods()]);
attempt(fn() => $size->getAttributes('Tag')[0]->newInstance());
attempt(fn() => new ReflectionClass('Box')->getAttributes()[0]->newInstance());
foreach ($grow->getAttributes() as $attribute) attempt($attribute->newInstance(...));
attempt(fn() => new ReflectionClass('Tag')->newInstanceArgs(['weight' => 1, 'name' => 'n']));
attempt(fn() => new ReflectionClass('Box')->newInstance(1));
enum Level: int { case Low = 1; }
attempt(fn() => [new ReflectionEnum('Level')->getCase('Low')->getBackingValue(), (string) new ReflectionEnum('Level')->getBackingType()]);
$pair = [&$size, &$size, 1];
attempt(fn() => [ReflectionReference::fromArrayElement($pair, 0)->getId() === ReflectionReference::fromArrayElement($pair, 1)->getId(), ReflectionReference::fromArrayElement($pair, 2)]);
--EXPECT--
ReflectionNamedType int 0 int,1
ReflectionNamedType ?Foo 1 Foo,
ReflectionUnionType Traversable|array|bool 0 Traversable,array,bool
ReflectionUnionType (A&B)|null 1 A&B,null
ReflectionIntersectionType A&B 0 A,B
ReflectionNamedType mixed 1 mixed,1
ReflectionNamedType iterable 0 iterable,1
ReflectionNamedType ?false 1 false,1
ReflectionNamedType null 1 null,1
[null,5,7,10]
"grown"
TypeError: Cannot assign string to property Box::$size of type int
ReflectionException: Given object is not an instance of the class this method was declared in
ReflectionException: Property Crate::$size does not exist
ReflectionException: Cannot set read-only property ReflectionProperty::$name
[4,null,4,"string|int",{"get":{"name":"$double::get","class":"Box"},"set":{"name":"$double::set","class":"Box"}}]
["Crate",{"made":1}]
[null,{"count":3}]
[{"count":null,"size":1,"double":2},[{"name":"make","class":"Box"}]]
{"name":"secret","weight":2}
Error: Attribute "Tag" cannot target class (allowed targets: method, property)
Error: Attribute "Tag" must not be repeated
Error: Attribute "Tag" must not be repeated
Error: Attribute class "Unknown" not found
{"name":"n","weight":1}
ReflectionException: Class Box does not have a constructor, so you cannot pass any constructor arguments
[1,"int"]
[true,null]
