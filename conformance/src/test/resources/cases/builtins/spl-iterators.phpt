--TEST--
Methods of the SPL iterators, called directly
--FILE--
<?php
require __DIR__ . '/inspect.inc';
function create_letters(): ArrayIterator { return new ArrayIterator(['a' => 'one', 'b' => 'two', 'c' => 'three']); }
function create_tree(): RecursiveArrayIterator { return new RecursiveArrayIterator(['x' => 'one', 'y' => ['z' => 'two', 'w' => ['three']]]); }
class ShortValues extends FilterIterator { function accept(): bool { return strlen($this->current()) < 4; } }
class WithoutTwo extends RecursiveFilterIterator { function accept(): bool { return $this->current() !== 'two'; } }
$appended = new AppendIterator;
$appended->append(create_letters());
$appended->append(new ArrayIterator([4]));
foreach ([
    new IteratorIterator(create_letters()), new ShortValues(create_letters()), new InfiniteIterator(create_letters()), $appended,
    new CallbackFilterIterator(create_letters(), fn ($value) => $value !== 'one'), new LimitIterator(create_letters(), 1, 1),
    new NoRewindIterator(create_letters()), new CachingIterator(create_letters()), new EmptyIterator, new RecursiveTreeIterator(create_tree()),
] as $iterator) print_results(fn () => [$iterator, iterate_manually($iterator, 5)]);
foreach ([
    new WithoutTwo(create_tree()), new ParentIterator(create_tree()), new RecursiveCachingIterator(create_tree(), 0),
    new RecursiveCallbackFilterIterator(create_tree(), fn ($value) => $value !== 'one'), new RecursiveRegexIterator(create_tree(), '/^t/'),
] as $iterator) {
    print_results(fn () => array_column(iterate_manually(new RecursiveIteratorIterator($iterator, RecursiveIteratorIterator::SELF_FIRST)), 0));
    $iterator->rewind();
    print_getters($iterator, 'getInnerIterator hasChildren' . ($iterator->hasChildren() ? ' getChildren' : '') . ($iterator instanceof FilterIterator ? ' accept' : ''));
}
print_getters(new EmptyIterator, 'current key next valid');
$limit = new LimitIterator(create_letters(), 1, 2);
$cache = new CachingIterator(create_letters(), CachingIterator::FULL_CACHE);
$regex = new RegexIterator(create_letters(), '/(e)/');
print_results(
    fn () => count($appended->getArrayIterator()),
    fn () => [$limit->seek(2), $limit->getPosition(), $limit->current()],
    fn () => $limit->seek(0),
    fn () => [count(iterate_manually($cache)), $cache->offsetSet('d', 4), $cache->offsetUnset('a'), $cache->offsetExists('a'), $cache->offsetGet('b'), $cache->getCache()],
    fn () => [$cache->getFlags(), $cache->setFlags(0), $cache->getCache()],
    fn () => [$regex->setMode(RegexIterator::GET_MATCH), $regex->setPregFlags(PREG_OFFSET_CAPTURE), iterate_manually($regex)],
    fn () => [$regex->setFlags(RegexIterator::USE_KEY), iterate_manually($regex)],
    fn () => $regex->setMode(9),
);
print_getters($regex, 'getMode getFlags getRegex getPregFlags');
$recursive = new RecursiveIteratorIterator(create_tree(), RecursiveIteratorIterator::SELF_FIRST);
$recursive->setMaxDepth(1);
print_results(fn () => iterate_manually($recursive), fn () => $recursive->setMaxDepth(-2));
print_getters($recursive, 'rewind next key callHasChildren callGetChildren getSubIterator getInnerIterator getMaxDepth');
$tree = new RecursiveTreeIterator(create_tree());
$tree->setPrefixPart(RecursiveTreeIterator::PREFIX_LEFT, '>');
$tree->setPostfix('<');
print_getters($tree, 'rewind getPrefix getEntry getPostfix current key');
$multiple = new MultipleIterator;
$multiple->attachIterator($letters = create_letters());
$multiple->attachIterator($numbers = new ArrayIterator([1]));
print_results(
    fn () => [$multiple->getFlags(), iterate_manually($multiple), $multiple->setFlags(MultipleIterator::MIT_NEED_ANY), iterate_manually($multiple)],
    fn () => [$multiple->detachIterator($numbers), $multiple->containsIterator($numbers), $multiple->containsIterator($letters), $multiple->countIterators()],
);
--EXPECT--
[IteratorIterator, [["a", "one"], ["b", "two"], ["c", "three"]]]
[ShortValues, [["a", "one"], ["b", "two"]]]
[InfiniteIterator, [["a", "one"], ["b", "two"], ["c", "three"], ["a", "one"], ["b", "two"]]]
[AppendIterator, [["a", "one"], ["b", "two"], ["c", "three"], [0, 4]]]
[CallbackFilterIterator, [["b", "two"], ["c", "three"]]]
[LimitIterator, [["b", "two"]]]
[NoRewindIterator, [["a", "one"], ["b", "two"], ["c", "three"]]]
[CachingIterator, [["a", "one"], ["b", "two"], ["c", "three"]]]
[EmptyIterator, []]
[RecursiveTreeIterator, [["x", "|-one"], ["y", "\-Array"], ["z", "  |-two"], ["w", "  \-Array"], [0, "    \-three"]]]
["x", "y", "w", 0]
getInnerIterator=RecursiveArrayIterator; hasChildren=false; accept=true; end
["y", "w"]
getInnerIterator=RecursiveArrayIterator; hasChildren=true; getChildren=ParentIterator; accept=true; end
["x", "y", "z", "w", 0]
getInnerIterator=RecursiveArrayIterator; hasChildren=false; end
["y", "z", "w", 0]
getInnerIterator=RecursiveArrayIterator; hasChildren=true; getChildren=RecursiveCallbackFilterIterator; accept=true; end
["y", "z", "w", 0]
getInnerIterator=RecursiveArrayIterator; hasChildren=true; getChildren=RecursiveRegexIterator; accept=true; end
current=BadMethodCallException: Accessing the value of an EmptyIterator; key=BadMethodCallException: Accessing the key of an EmptyIterator; next=NULL; valid=false; end
2
[2, 2, "three"]
OutOfBoundsException: Cannot seek to 0 which is below the offset 1
[3, NULL, NULL, false, "two", ["b" => "two", "c" => "three", "d" => 4]]
BadMethodCallException: CachingIterator does not use a full cache (see CachingIterator::__construct)
[NULL, NULL, [["a", [["e", 2], ["e", 2]]], ["c", [["e", 3], ["e", 3]]]]]
[NULL, []]
ValueError: RegexIterator::setMode(): Argument #1 ($mode) must be RegexIterator::MATCH, RegexIterator::GET_MATCH, RegexIterator::ALL_MATCHES, RegexIterator::SPLIT, or RegexIterator::REPLACE
getMode=1; getFlags=1; getRegex="/(e)/"; getPregFlags=256; end
[["x", "one"], ["y", ["z" => "two", "w" => ["three"]]], ["z", "two"], ["w", ["three"]]]
ValueError: RecursiveIteratorIterator::setMaxDepth(): Argument #1 ($maxDepth) must be greater than or equal to -1
rewind=NULL; next=NULL; key="y"; callHasChildren=true; callGetChildren=RecursiveArrayIterator; getSubIterator=RecursiveArrayIterator; getInnerIterator=RecursiveArrayIterator; getMaxDepth=1; end
rewind=NULL; getPrefix=">|-"; getEntry="one"; getPostfix="<"; current=">|-one<"; key="x"; end
[1, [[["a", 0], ["one", 1]]], NULL, [[["a", 0], ["one", 1]], [["b", NULL], ["two", NULL]], [["c", NULL], ["three", NULL]]]]
[NULL, false, true, 1]
