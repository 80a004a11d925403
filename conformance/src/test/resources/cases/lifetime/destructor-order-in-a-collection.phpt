--TEST--
Live roots and the shape of the garbage determine the order of destructors in a collection
--FILE--
<?php
class Node {
    public $left;
    public $right;
    public $last;
    function __construct(public string $id) {}
    function __destruct() { echo $this->id, ' '; }
}
function abandonCycle(string $id): void {
    $node = new Node($id);
    $node->left = $node;
}
function createTree(string $id, int $depth): ?Node {
    if ($depth === 0) return null;
    $node = new Node($id);
    $node->left = createTree($id . 'l', $depth - 1);
    $node->right = createTree($id . 'r', $depth - 1);
    $node->last = createTree($id . 'z', $depth - 1);
    return $node;
}
$first = new Node('first');
abandonCycle('a');
$second = new Node('second');
foreach (['b', 'c', 'd'] as $id) abandonCycle($id);
gc_collect_cycles();
echo "\n";

$tree = createTree('t', 3);
gc_collect_cycles();
$owner = new stdClass();
$owner->tree = $tree;
$owner->self = $owner;
unset($tree, $owner);
gc_collect_cycles();
echo "\n";
--EXPECT--
d a c b 
t tl tll tlz tlr tz tzl tzz tzr tr trl trz trr 
second first
