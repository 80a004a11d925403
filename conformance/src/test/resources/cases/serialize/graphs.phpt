--TEST--
Shared objects, references and the hooks survive a round trip
--FILE--
<?php
enum Mode { case On; }
class Node { public $next; protected ?int $weight = 1; private $cache = 'warm';
    function __sleep() { return ['next', 'weight']; }
    function __wakeup() { echo "awake\n"; $this->cache = 'cold'; } }
class Pair { function __construct(public $left, public $right) {}
    function __serialize(): array { return [$this->left, $this->right]; }
    function __unserialize(array $data): void { [$this->left, $this->right] = $data; } }
$node = new Node;
$node->next = $node;
$graph = [new Pair($node, Mode::On), $node, 0.1];
$graph[3] = &$graph[2];
echo strtr($text = serialize($graph), "\0", '~'), "\n";
$copy = unserialize($text);
$copy[2] = 'both';
var_dump($copy[0]->left === $copy[1]->next, $copy[0]->right, $copy[3]);
$unknown = unserialize(serialize(new Pair(1, 2)), ['allowed_classes' => false]);
echo get_class($unknown), ' ', serialize($unknown), "\n";
--EXPECT--
a:4:{i:0;O:4:"Pair":2:{i:0;O:4:"Node":2:{s:4:"next";r:3;s:9:"~*~weight";i:1;}i:1;E:7:"Mode:On";}i:1;r:3;i:2;d:0.1;i:3;R:8;}
awake
bool(true)
enum(Mode::On)
string(4) "both"
__PHP_Incomplete_Class O:4:"Pair":2:{s:1:"0";i:1;s:1:"1";i:2;}
