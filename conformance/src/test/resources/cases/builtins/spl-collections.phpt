--TEST--
Methods of the SPL arrays, lists, heaps and object storage
--FILE--
<?php
require __DIR__ . '/inspect.inc';
foreach ([ArrayObject::class, ArrayIterator::class] as $class) {
    $array = new $class(['b10' => 'x10', 'B9' => 'X9', 'a' => 'x2']);
    $array->offsetSet(null, 'x1');
    $array->offsetUnset('a');
    foreach (['ksort' => [], 'uksort' => ['strcasecmp'], 'natsort' => [], 'natcasesort' => []] as $method => $arguments) {
        print_results(fn () => [$array->$method(...$arguments), $array->getArrayCopy()]);
    }
    print_results(fn () => [$array->getFlags(), $array->setFlags($class::ARRAY_AS_PROPS), $array->getFlags(), $array->B9]);
}
$object = new ArrayObject([[1], 2]);
print_results(
    fn () => iterate_manually($array),
    fn () => [$object->setIteratorClass(RecursiveArrayIterator::class), $object->getIteratorClass(), $object->exchangeArray([[3]])],
    fn () => [$object->getIterator()->hasChildren(), $object->getIterator()->getChildren()->getArrayCopy()],
    fn () => $object->setIteratorClass(stdClass::class),
    function () { $array = new SplFixedArray(2); $array->offsetSet(0, 'a'); $array->offsetSet(1, 'b'); $array->offsetUnset(1); return [$array->getSize(), $array->toArray(), $array->jsonSerialize()]; },
);
$list = new SplDoublyLinkedList;
print_getters($list, 'isEmpty pop shift top bottom');
$list->push('b');
$list->unshift('a');
$list->add(2, 'd');
$list->add(2, 'c');
$list->offsetSet(0, 'A');
$list->offsetUnset(1);
print_getters($list, 'count __debugInfo __serialize serialize rewind next current prev key valid getIteratorMode');
print_results(
    fn () => [$list->offsetExists(3), $list->offsetGet(1), $list->setIteratorMode(SplDoublyLinkedList::IT_MODE_LIFO), iterate_manually($list)],
    fn () => $list->offsetGet(9),
    function () use ($list) { $copy = new SplDoublyLinkedList; $copy->unserialize($list->serialize()); $copy->__unserialize([0, ['z'], []]); return $copy->toArray(); },
    function () { $queue = new SplQueue; $queue->enqueue(1); $queue->enqueue(2); return $queue->dequeue(); },
);
print_getters($list, 'top bottom pop shift count');
$heap = new class extends SplMaxHeap {
    function compare($a, $b): int { return $a === 0 || $b === 0 ? throw new Exception('zero') : parent::compare($a, $b); }
};
array_map($heap->insert(...), [2, 9, 4]);
print_results(fn () => $heap instanceof SplHeap ? $heap->insert(0) : null);
print_getters($heap, 'isCorrupted top recoverFromCorruption isCorrupted top __debugInfo count isEmpty');
$heap = new SplMaxHeap;
$heap->__unserialize([[], ['flags' => 0, 'heap_elements' => [1, 5, 3]]]);
print_getters($heap, '__serialize extract');
print_results(fn () => iterate_manually($heap));
$queue = new SplPriorityQueue;
foreach (['low' => 1, 'high' => 9, 'middle' => 5] as $value => $priority) $queue->insert($value, $priority);
print_results(fn () => [$queue->extract(), $queue->setExtractFlags(SplPriorityQueue::EXTR_BOTH), iterate_manually($queue)], fn () => $queue->setExtractFlags(0));
print_getters($queue, 'getExtractFlags isEmpty isCorrupted recoverFromCorruption extract');
[$first, $second, $third] = [new stdClass, new ArrayObject, new SplStack];
$storage = new SplObjectStorage;
$other = new SplObjectStorage;
print_results(
    fn () => [$storage->attach($first, 1), $storage->contains($first), $storage->detach($first), count($storage)],
    fn () => [$storage->offsetSet($first, 1), $other->offsetSet($second), $other->offsetSet($third), $storage->addAll($other), $other->offsetUnset($third)],
    fn () => [iterate_manually($storage), $storage->removeAllExcept($other), $storage->rewind(), $storage->setInfo('info'), $storage[$second]],
    fn () => $storage->getHash($first) === spl_object_hash($first),
);
--EXPECT--
[true, [0 => "x1", "B9" => "X9", "b10" => "x10"]]
[true, [0 => "x1", "b10" => "x10", "B9" => "X9"]]
[true, ["B9" => "X9", 0 => "x1", "b10" => "x10"]]
[true, [0 => "x1", "B9" => "X9", "b10" => "x10"]]
[0, NULL, 2, "X9"]
[true, [0 => "x1", "B9" => "X9", "b10" => "x10"]]
[true, [0 => "x1", "b10" => "x10", "B9" => "X9"]]
[true, ["B9" => "X9", 0 => "x1", "b10" => "x10"]]
[true, [0 => "x1", "B9" => "X9", "b10" => "x10"]]
[0, NULL, 2, "X9"]
[[0, "x1"], ["B9", "X9"], ["b10", "x10"]]
[NULL, "RecursiveArrayIterator", [[1], 2]]
[true, [3]]
TypeError: ArrayObject::setIteratorClass(): Argument #1 ($iteratorClass) must be a class name derived from ArrayIterator, stdClass given
[2, ["a", NULL], ["a", NULL]]
isEmpty=true; pop=RuntimeException: Can't pop from an empty datastructure; shift=RuntimeException: Can't shift from an empty datastructure; top=RuntimeException: Can't peek at an empty datastructure; bottom=RuntimeException: Can't peek at an empty datastructure; end
count=3; __debugInfo=["\000SplDoublyLinkedList\000flags" => 0, "\000SplDoublyLinkedList\000dllist" => ["A", "c", "d"]]; __serialize=[0, ["A", "c", "d"], []]; serialize="i:0;:s:1:"A";:s:1:"c";:s:1:"d";"; rewind=NULL; next=NULL; current="c"; prev=NULL; key=0; valid=true; getIteratorMode=0; end
[false, "c", 2, [[2, "d"], [1, "c"], [0, "A"]]]
OutOfRangeException: SplDoublyLinkedList::offsetGet(): Argument #1 ($index) is out of range
Error: Call to undefined method SplDoublyLinkedList::toArray()
1
top="d"; bottom="A"; pop="d"; shift="A"; count=1; end
Exception: zero
isCorrupted=true; top=RuntimeException: Heap is corrupted, heap properties are no longer ensured.; recoverFromCorruption=true; isCorrupted=false; top=9; __debugInfo=["\000SplHeap\000flags" => 0, "\000SplHeap\000isCorrupted" => false, "\000SplHeap\000heap" => [9, 2, 4, 0]]; count=4; isEmpty=false; end
__serialize=[[], ["flags" => 0, "heap_elements" => [5, 1, 3]]]; extract=5; end
[[1, 3], [0, 1]]
["high", 3, [[1, ["data" => "middle", "priority" => 5]], [0, ["data" => "low", "priority" => 1]]]]
RuntimeException: Must specify at least one extract flag
getExtractFlags=3; isEmpty=true; isCorrupted=false; recoverFromCorruption=true; extract=RuntimeException: Can't extract from an empty heap; end
[Method SplObjectStorage::attach() is deprecated since 8.5, use method SplObjectStorage::offsetSet() instead] [Method SplObjectStorage::contains() is deprecated since 8.5, use method SplObjectStorage::offsetExists() instead] [Method SplObjectStorage::detach() is deprecated since 8.5, use method SplObjectStorage::offsetUnset() instead] [NULL, true, NULL, 0]
[NULL, NULL, NULL, 3, NULL]
[[[0, stdClass], [1, ArrayObject], [2, SplStack]], 1, NULL, NULL, "info"]
true
