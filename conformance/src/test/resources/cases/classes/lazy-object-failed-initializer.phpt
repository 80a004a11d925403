--TEST--
Lazy failed initializer
--FILE--
<?php
#[AllowDynamicProperties]
class C { public $a = 1; public int $b = 2; public int $c; }
$class = new ReflectionClass(C::class);
foreach (['newLazyGhost', 'newLazyProxy'] as $factory) foreach (['throw', 'wrong result'] as $failure) {
    $object = $class->$factory(function ($o) use ($failure) {
        $o->a = 3;
        $o->d = 6;
        return $failure === 'throw' ? throw new Exception('failed') : 1;
    });
    try { $object->b; } catch (Throwable $e) { echo $e->getMessage(), "\n"; }
    echo json_encode([(array) $object, $class->isUninitializedLazyObject($object), $class->getProperty('a')->isLazy($object), $class->getProperty('b')->isLazy($object)]), "\n";
    try { var_dump($object->a); } catch (Throwable $e) { echo $e->getMessage(), "\n"; }
}
--EXPECT--
failed
[[],true,true,true]
failed
Lazy object initializer must return NULL or no value
[[],true,true,true]
Lazy object initializer must return NULL or no value
failed
[{"a":3,"d":6},true,true,true]
int(3)
Lazy proxy factory must return an instance of a class compatible with C, int returned
[{"a":3,"d":6},true,true,true]
int(3)
