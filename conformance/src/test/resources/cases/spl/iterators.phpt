--TEST--
The iterators that wrap other iterators
--FILE--
<?php
function show(callable $f) { try { echo json_encode($f(), JSON_PRESERVE_ZERO_FRACTION), "\n"; } catch (Throwable $e) { echo $e::class, ": ", $e->getMessage(), "\n"; } }
set_error_handler(function ($level, $message) { echo "[$message] "; });
function letters() { yield 'a' => 'one'; yield 'b' => 'two'; yield 'c' => 'three'; }
$tree = [1, [2, [3], []], 4];
foreach ([0, 1, 2] as $mode) {
    $walk = new class (new RecursiveArrayIterator($tree), $mode) extends RecursiveIteratorIterator {
        function beginIteration(): void { echo '<'; }
        function endIteration(): void { echo ">\n"; }
        function beginChildren(): void { echo '(', $this->getDepth(); }
        function endChildren(): void { echo $this->getDepth(), ')'; }
        function nextElement(): void { echo '.'; }
    };
    foreach ($walk as $v) echo json_encode($v), ' ';
}
show(fn () => iterator_to_array(new RecursiveTreeIterator(new RecursiveArrayIterator($tree)), false));
show(fn () => iterator_to_array(new LimitIterator(new InfiniteIterator(new ArrayIterator([1, 2, 3])), 2, 5), false));
show(fn () => iterator_to_array(new CallbackFilterIterator(letters(), fn ($v, $k) => $k != 'b')));
foreach ([0, 1, 2, 3, 4] as $mode) show(function () use ($mode) { $r = new RegexIterator(letters(), '/t(.)/', $mode); $r->replacement = '$1$1'; return iterator_to_array($r); });
show(fn () => new RegexIterator(letters(), '/t'));
show(function () { $c = new CachingIterator(letters(), CachingIterator::FULL_CACHE | CachingIterator::CALL_TOSTRING); foreach ($c as $v) echo $c, $c->hasNext() ? ',' : '.'; return [$c['b'], count($c)]; });
show(function () { $a = new AppendIterator; $a->append(new EmptyIterator); $a->append(new ArrayIterator([7])); $a->append(letters()); foreach ($a as $v) echo $a->getIteratorIndex(), $v; });
show(function () { $m = new MultipleIterator(MultipleIterator::MIT_KEYS_ASSOC); $m->attachIterator(letters(), 'l'); $m->attachIterator(new ArrayIterator([1]), 'n'); return iterator_to_array($m, false); });
show(fn () => [new IteratorIterator(new ArrayObject([1, 2]))->count(), iterator_count(new NoRewindIterator(letters())), iterator_apply(letters(), fn ($x) => $x, [false])]);
show(fn () => new class extends LimitIterator { function __construct() {} }->rewind());
--EXPECT--
<.1 (1.2 (2.3 2)(22)1).4 >
<.1 .[2,[3],[]] (1.2 .[3] (2.3 2).[] (22)1).4 >
<.1 (1.2 (2.3 2).[3] (22).[] 1).[2,[3],[]] .4 >
["|-1","|-Array","| |-2","| |-Array","| | \\-3","| \\-Array","\\-4"]
[3,1,2,3,1]
{"a":"one","c":"three"}
{"b":"two","c":"three"}
{"b":["tw","w"],"c":["th","h"]}
{"b":[["tw"],["w"]],"c":[["th"],["h"]]}
{"b":["","o"],"c":["","ree"]}
{"b":"wwo","c":"hhree"}
InvalidArgumentException: RegexIterator::__construct(): No ending delimiter '/' found
one,two,three.["two",3]
172one2two2threenull
[{"l":"one","n":1},{"l":"two","n":null},{"l":"three","n":null}]
[2,3,1]
Error: The object is in an invalid state as the parent constructor was not called
