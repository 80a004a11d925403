--TEST--
Java collections work with foreach, count and [], and PHP arrays are copied to the parameter's type
--FILE--
<?php
use Java\java\util\{ArrayList, Arrays, Collections, TreeMap};

$list = new ArrayList(['b', 'a']);
$list[] = 'c';
$list[0] = 'z';
Collections::sort($list);
unset($list[1]);
echo count($list), ' ', $list[1], ' ', json_encode([isset($list[1]), isset($list[2]), [...$list], $list->remove(0)]), "\n";
$map = new TreeMap(['one' => 1, 'list' => [1, 2]]);
$map['two'] = new ArrayObject();
unset($map['one']);
foreach ($map as $key => $value) echo $key, '=', get_debug_type($value), ' ';
echo count($map), ' ', $map['missing'] ?? 'none', "\n";
echo Arrays::toString([1, 2]), Arrays::toString(['a', null]), ' ', Arrays::stream([1.5, 2.5])->sum(), ' ', Arrays::asList(1, 2)->stream()->count(), "\n";
foreach (Java\java\util\stream\IntStream::range(0, 2) as $index => $number) echo "$index:$number ";
foreach ($map->keySet()->iterator() as $key) echo $key, ' ';
echo Java\java\lang\String::join('-', (function () { yield 'x'; yield 'y'; })()), "\n";
try {
    $list[5];
} catch (Java\java\lang\IndexOutOfBoundsException $e) {
    echo $e->getMessage(), "\n";
}
--EXPECT--
2 z [true,false,["a","z"],"a"]
list=array two=ArrayObject 2 none
[1, 2][a, null] 4 2
0:0 1:1 list two x-y
Index 5 out of bounds for length 1
