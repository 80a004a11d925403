--TEST--
Hook reference assignment
--FILE--
<?php
function attempt(Closure $f) { try { var_dump($f()); } catch (Error $e) { echo $e->getMessage(), "\n"; } }
class C { public $byValue = [] { get { echo "get\n"; return $this->byValue; } } public $byRef = [] { &get { echo "get\n"; return $this->byRef; } } public $setOnly = [] { set => $value; } }
$c = new C();
foreach (['byValue', 'byRef', 'setOnly'] as $name) {
    attempt(function () use ($c, $name) { $v = 1; $c->$name = &$v; });
    attempt(function () use ($c, $name) { $v = &$c->$name; $v[] = 1; return $c->$name; });
    attempt(function () use ($c, $name) { $c->$name[] = 2; });
    attempt(function () use ($c, $name) { unset($c->$name[0]); });
    attempt(function () use ($c, $name) { unset($c->$name); });
    attempt(function () use ($c, $name) { return [isset($c->$name), empty($c->$name), $c->$name ?? 5]; });
}
--EXPECT--
get
Cannot assign by reference to overloaded object
get
Indirect modification of C::$byValue is not allowed
get
Indirect modification of C::$byValue is not allowed
get
Indirect modification of C::$byValue is not allowed
Cannot unset hooked property C::$byValue
get
get
get
array(3) {
  [0]=>
  bool(true)
  [1]=>
  bool(true)
  [2]=>
  array(0) {
  }
}
get
Cannot assign by reference to overloaded object
get
get
array(1) {
  [0]=>
  int(1)
}
get
NULL
get
NULL
Cannot unset hooked property C::$byRef
get
get
get
array(3) {
  [0]=>
  bool(true)
  [1]=>
  bool(false)
  [2]=>
  array(1) {
    [1]=>
    int(2)
  }
}
Indirect modification of C::$setOnly is not allowed
Indirect modification of C::$setOnly is not allowed
Indirect modification of C::$setOnly is not allowed
Indirect modification of C::$setOnly is not allowed
Cannot unset hooked property C::$setOnly
array(3) {
  [0]=>
  bool(true)
  [1]=>
  bool(true)
  [2]=>
  array(0) {
  }
}
