--TEST--
ArrayObject, lists, heaps, fixed arrays and object storage
--FILE--
<?php
function show(callable $f) { try { echo json_encode($f(), JSON_PRESERVE_ZERO_FRACTION), "\n"; } catch (Throwable $e) { echo $e::class, ": ", $e->getMessage(), "\n"; } }
set_error_handler(function ($level, $message) { echo "[$message] "; });
show(function () { $a = new ArrayObject([1, 2, 3, 4]); foreach ($a as $k => $v) { echo $k; unset($a[$k]); } $a['q'][] = 1; $a[7]++; $a[] = 0; return $a; });
show(function () { $a = new ArrayObject([1]); foreach ($a as $k => &$v) { if ($k < 12) $a["1$k" + 0] = $v++; } return $a; });
show(function () { $a = new ArrayObject(['x' => 1], ArrayObject::ARRAY_AS_PROPS); $a->y = [2]; $a->y[] = 3; unset($a->x); return [isset($a->y), $a->z ?? 0, $a]; });
show(function () { $a = new class (['b' => null]) extends ArrayObject { function offsetGet($k): mixed { return "got $k"; } }; return [$a['a'], isset($a['b']), empty($a['b']), $a->offsetExists('b')]; });
show(function () { $a = new ArrayObject([2, 1]); $b = clone $a; $a->asort(); return [$a, $b, $a == $b, serialize($a), $a->serialize(), unserialize(serialize($a))]; });
show(function () { $a = new ArrayObject([2, 1]); $a->uasort(function () use ($a) { $a[] = 1; }); });
show(function () { $o = new stdClass; $a = new ArrayObject($o); $a['p'] = 1; return [$o, count($a)]; });
show(fn () => new ArrayIterator([1])->seek(1));
show(function () { $s = new SplStack; $s[] = 1; $s[] = 2; $s->add(0, 3); return [iterator_to_array($s), $s[0], $s->serialize(), $s->top()]; });
show(function () { $q = new SplQueue; $q[] = 1; $q[] = 2; $q->setIteratorMode(SplQueue::IT_MODE_DELETE); foreach ($q as $k => $v) echo "$k$v "; return $q->dequeue(); });
show(function () { $q = new SplPriorityQueue; for ($i = 0; $i < 30; $i++) $q->insert($i, $i * 7 % 4); return iterator_to_array(unserialize(serialize($q)), false); });
show(function () {
    $h = new class extends SplMinHeap { function compare($a, $b): int { echo "$a$b "; return $a == 7 ? throw new Exception('seven') : $b <=> $a; } };
    foreach ([3, 1, 4, 5, 9, 2, 6] as $x) $h->insert($x);
    foreach ($h as $k => $x) echo "($k $x) ";
    $h->insert(7);
    try { $h->insert(8); } catch (Exception) { echo count($h), ' '; }
    return $h->top();
});
show(function () { $a = SplFixedArray::fromArray([2 => 'c']); $a['0'] = 1; $a->setSize(4); return [$a, isset($a[1]), iterator_to_array($a->getIterator()), serialize($a)]; });
show(fn () => new SplFixedArray(1)[1]);
show(function () {
    $s = new SplObjectStorage;
    foreach ($objects = [new stdClass, new stdClass, new stdClass] as $i => $o) $s[$o] = $i;
    $t = clone $s;
    unset($t[$objects[1]]);
    foreach ($t as $i => $o) echo $i, $t->getInfo(), ' ';
    $u = new SplObjectStorage;
    $u->unserialize($t->serialize());
    return [$s->removeAll($t), $s == $t, serialize($u)];
});
print_r(new SplQueue);
--EXPECT--
02[Undefined array key 7] {"1":2,"3":4,"q":[1],"7":1,"8":0}
{"0":2,"10":2,"110":1}
[true,0,{"y":[2,3]}]
["got a",false,false,true]
[{"1":1,"0":2},{"0":2,"1":1},true,"O:11:\"ArrayObject\":4:{i:0;i:0;i:1;a:2:{i:1;i:1;i:0;i:2;}i:2;a:0:{}i:3;N;}","x:i:0;a:2:{i:1;i:1;i:0;i:2;};m:a:0:{}",{"1":1,"0":2}]
Error: Modification of ArrayObject during sorting is prohibited
[ArrayObject::__construct(): Using an object as a backing array for ArrayObject is deprecated, as it allows violating class constraints and invariants] [{"p":1},1]
OutOfBoundsException: Seek position 1 is out of range
[{"2":2,"1":3,"0":1},2,"i:6;:i:1;:i:3;:i:2;",2]
01 02 RuntimeException: Can't shift from an empty datastructure
[1,9,17,21,5,25,13,29,14,18,10,22,26,2,6,15,27,7,19,3,11,23,0,28,8,24,16,12,20,4]
31 14 35 39 42 12 26 (6 1) 23 62 64 64 (5 2) 43 63 95 65 (4 3) 45 94 (3 4) 95 65 (2 5) 96 96 (1 6) (0 9) 78 2 RuntimeException: Heap is corrupted, heap properties are no longer ensured.
[[1,null,"c",null],false,[1,null,"c",null],"O:13:\"SplFixedArray\":4:{i:0;i:1;i:1;N;i:2;s:1:\"c\";i:3;N;}"]
OutOfBoundsException: Index invalid or out of range
00 12 [1,false,"O:16:\"SplObjectStorage\":2:{i:0;a:4:{i:0;O:8:\"stdClass\":0:{}i:1;i:0;i:2;O:8:\"stdClass\":0:{}i:3;i:2;}i:1;a:0:{}}"]
SplQueue Object
(
    [flags:SplDoublyLinkedList:private] => 4
    [dllist:SplDoublyLinkedList:private] => Array
        (
        )

)
