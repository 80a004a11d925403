--TEST--
#[\Override] needs a parent or interface member
--FILE--
<?php
interface Shape { function area(); public int $sides { get; } }
abstract class Base { abstract function __construct(); protected function draw() {} public $color; private function secret() {} }
trait Draws { #[Override] function draw() {} }
trait Needs { abstract function size(); }
class Square extends Base implements Shape {
    use Draws, Needs;
    #[Override] public int $sides = 4;
    #[Override] public $color { #[Override] get => 'red'; }
    #[Override] function __construct() {}
    #[Override] function area() {}
    #[Override] function size() {}
}
echo "accepted\n";
if (true) { class Circle extends Base { function __construct() {} #[Override] function secret() {} } }
--EXPECTF--
accepted

Fatal error: Circle::secret() has #[\Override] attribute, but no matching parent method exists in %s on line 15
