--TEST--
What a scope can learn about classes, objects and constants
--FILE--
<?php
class Base { const OPEN = 1; private const SHUT = 2; public $a = 1; protected $b = 2; private $c = 3; static $s = 4;
    private function own() {}
    static function look($o) { echo json_encode([get_object_vars($o), get_class_vars(self::class), get_class_methods($o),
        defined('self::SHUT'), constant('static::OPEN'), get_called_class()]), "\n"; } }
class Leaf extends Base implements Countable { const OPEN = 5; function count(): int { return 0; } }
Leaf::look(new Leaf);
echo json_encode([get_object_vars(new Leaf), get_class_methods('Leaf'), defined('Base::SHUT'), get_parent_class('Leaf'),
    method_exists('Leaf', 'own'), method_exists(new Leaf, 'own'), property_exists('Leaf', 'c'), property_exists('Leaf', 's'),
    is_a('Leaf', 'Base'), is_a('Leaf', 'base', true), is_subclass_of('Leaf', 'Leaf'), class_implements('Leaf'), class_parents('Leaf')]), "\n";
var_dump(class_alias('Leaf', 'Twig'), class_alias('Leaf', 'Twig'), array_slice(get_declared_classes(), -3));
$x = 1; define('PINNED', [&$x]); $x = 2; echo PINNED[0], "\n";
var_dump(define('PINNED', 0), extension_loaded('spl'), extension_loaded('nope'), strcmp('a', 'd'), strncasecmp('Ab', 'aBc', 9));
--EXPECTF--
[{"a":1,"b":2,"c":3},{"a":1,"b":2,"c":3,"s":4},["count","own","look"],true,5,"Leaf"]
[{"a":1},["count","look"],false,"Base",false,true,false,true,false,true,false,{"Countable":"Countable"},{"Base":"Base"}]

Warning: Cannot redeclare class Twig (previously declared in %s:6) in %s on line 11
bool(true)
bool(false)
array(3) {
  [0]=>
  string(4) "Base"
  [1]=>
  string(4) "Leaf"
  [2]=>
  string(4) "twig"
}
1

Warning: Constant PINNED already defined, this will be an error in PHP 9 in %s on line 13
bool(false)
bool(true)
bool(false)
int(-3)
int(-1)
