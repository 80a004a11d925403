--TEST--
Properties work whichever parent a class turns out to have
--FILE--
<?php
class Expected { public int $count = 1; public $note = "expected"; }
class Other { public $first = "first"; public int $count = 5; }
class Child extends Expected { public float $weight = 0.5; function bump() { $this->count++; $this->weight *= 2; return $this; } }
class_alias('Other', 'Aliased');
class Grandchild extends Aliased { public float $weight = 1.5; function bump() { $this->count++; $this->weight *= 2; return $this; } }
eval('class Late extends Child { public array $more = []; function add() { $this->more[] = $this->count; return $this; } }');
foreach ([new Child, new Grandchild, (new Late)->add(), (object) ['count' => 1, 'weight' => 1]] as $object) {
    if (method_exists($object, 'bump')) $object->bump();
    $object->count += 2;
    $object->weight = 3;
    echo json_encode($object), "\n";
}
$child = new Child;
$alias = &$child->count;
$child->bump();
try { $alias = "text"; } catch (TypeError $e) { echo $e->getMessage(), "\n"; }
unset($child->weight);
try { $child->bump(); } catch (Error $e) { echo $e->getMessage(), " $alias\n"; }
--EXPECTF--
{"count":4,"note":"expected","weight":3}
{"first":"first","count":8,"weight":3}
{"count":4,"note":"expected","weight":3,"more":[1]}
{"count":3,"weight":3}
Cannot assign string to reference held by property Expected::$count of type int
Typed property Child::$weight must not be accessed before initialization 3
