--TEST--
Weak maps lose entries while they are walked, and do not keep a key alive through its own value
--FILE--
<?php
$map = new WeakMap;
$keys = [new stdClass, new stdClass, new stdClass];
foreach ($keys as $i => $key) $map[$key] = [$i];
unset($key);
$map[$keys[2]][] = 'more';
foreach ($map as $value) { echo json_encode($value), "\n"; unset($keys[1]); }
$copy = clone $map;
unset($keys[0]);
echo count($map), count($copy), "\n";
$key = new stdClass; $map[$key] = [$key]; $weak = WeakReference::create($key);
var_dump($weak === WeakReference::create($key));
unset($key);
var_dump($weak->get() !== null, gc_collect_cycles() > 0, $weak->get(), count($map));
foreach ([fn () => $map[1], fn () => $map[] = 1, fn () => new WeakReference] as $misuse)
    try { $misuse(); } catch (Error $e) { echo $e->getMessage(), "\n"; }
--EXPECT--
[0]
[2,"more"]
11
bool(true)
bool(true)
bool(true)
NULL
int(1)
WeakMap key must be an object
Cannot append to WeakMap
Direct instantiation of WeakReference is not allowed, use WeakReference::create instead
