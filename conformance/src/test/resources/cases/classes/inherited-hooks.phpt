--TEST--
A subclass puts hooks on stored properties, and its ancestors' methods go through them
--FILE--
<?php
class Point {
    public int $x = 1;
    protected float $y = 2.0;
    private array $trail = [];
    function move(int $by) { $this->x += $by; $this->y += $by; $this->trail[] = $this->x; return $this; }
}
class Logged extends Point {
    public int $x = 5 {
        get { echo "get\n"; return parent::$x::get(); }
        set { echo "set $value\n"; parent::$x::set($value); }
    }
    public $extra = 'extra';
}
class Doubled extends Logged { public int $x = 7 { get => parent::$x::get() * 2; } public int $more = 1; }
class Redeclared extends Logged { public int $x = 9; }
foreach ([new Point, new Logged, new Doubled, new Redeclared] as $point) var_dump(clone $point->move(1));
class Failure extends Exception { public $detail = 'plain'; function detail() { return $this->detail; } }
class Shouting extends Failure { public $detail = 'loud' { get => strtoupper($this->detail); } }
echo (new Shouting('m'))->detail(), (new Shouting('m'))->getMessage(), "\n";
interface Named { public string $name { get; } }
abstract class Entity implements Named { abstract public int $id { get; set; } }
class User extends Entity { public int $id = 1; function __construct(public readonly string $name) {} }
var_dump(new User('u'));
class Nameless extends Entity {}
--EXPECTF--
object(Point)#5 (3) {
  ["x"]=>
  int(2)
  ["y":protected]=>
  float(3)
  ["trail":"Point":private]=>
  array(1) {
    [0]=>
    int(2)
  }
}
get
set 6
get
object(Logged)#5 (4) {
  ["x"]=>
  int(6)
  ["y":protected]=>
  float(3)
  ["trail":"Point":private]=>
  array(1) {
    [0]=>
    int(6)
  }
  ["extra"]=>
  string(5) "extra"
}
get
set 15
get
object(Doubled)#5 (5) {
  ["x"]=>
  int(15)
  ["y":protected]=>
  float(3)
  ["trail":"Point":private]=>
  array(1) {
    [0]=>
    int(30)
  }
  ["extra"]=>
  string(5) "extra"
  ["more"]=>
  int(1)
}
get
set 10
get
object(Redeclared)#5 (4) {
  ["x"]=>
  int(10)
  ["y":protected]=>
  float(3)
  ["trail":"Point":private]=>
  array(1) {
    [0]=>
    int(10)
  }
  ["extra"]=>
  string(5) "extra"
}
LOUDm
object(User)#3 (2) {
  ["id"]=>
  int(1)
  ["name"]=>
  string(1) "u"
}

Fatal error: Class Nameless contains 3 abstract methods and must therefore be declared abstract or implement the remaining methods (Entity::$id::get, Entity::$id::set, Named::$name::get) in %s on line 25
