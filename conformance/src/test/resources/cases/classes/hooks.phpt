--TEST--
Property hooks
--FILE--
<?php
function attempt($f) { try { var_dump($f()); } catch (Error $e) { echo $e->getMessage(), "\n"; } }
class Person {
    public string $full { get => "$this->first $this->last"; set { [$this->first, $this->last] = explode(' ', $value); } }
    public string $first = 'a' { set => ucfirst($value); }
    public string $last = 'b';
    public int $age = 0 { set(int|string $age) { $this->age = (int) $age; } }
    public int $length { get => strlen($this->full); }
    public string $secret { set { echo "kept $value\n"; } }
    public array $tags = [] { get => $this->tags; }
    private array $items = [];
    public array $list { &get => $this->items; }
}
$p = new Person;
$p->full = 'ada lovelace';
$p->age = '36 years';
$p->age++;
$p->first .= 'm';
$p->secret = 'x';
$p->list[] = 1;
var_dump($p, isset($p->full), empty($p->length), $p->length ?? 0);
echo json_encode($p), "\n", json_encode(get_object_vars($p)), "\n", json_encode((array) $p), "\n";
foreach ($p as $name => $value) echo $name, ' ';
var_export($p);
echo "\n", str_replace("\0", '~', serialize($p)), "\n";
attempt(fn() => $p->length = 1);
attempt(fn() => $p->secret);
attempt(fn() => isset($p->secret));
attempt(fn() => $p->tags[] = 1);
attempt(function () use ($p) { unset($p->age); });
attempt(function () use ($p) { $age = &$p->age; });
attempt(function () use ($p) { $p->age = &$p; });
attempt(function () use ($p) { foreach ($p as &$value); });
--EXPECT--
kept x
object(Person)#1 (5) {
  ["first"]=>
  string(4) "Adam"
  ["last"]=>
  string(8) "lovelace"
  ["age"]=>
  int(37)
  ["tags"]=>
  array(0) {
  }
  ["items":"Person":private]=>
  array(1) {
    [0]=>
    int(1)
  }
}
bool(true)
bool(false)
int(13)
{"full":"Adam lovelace","first":"Adam","last":"lovelace","age":37,"length":13,"tags":[],"list":[1]}
{"full":"Adam lovelace","first":"Adam","last":"lovelace","age":37,"length":13,"tags":[],"list":[1]}
{"first":"Adam","last":"lovelace","age":37,"tags":[],"\u0000Person\u0000items":[1]}
full first last age length tags list \Person::__set_state(array(
   'full' => 'Adam lovelace',
   'first' => 'Adam',
   'last' => 'lovelace',
   'age' => 37,
   'length' => 13,
   'tags' => 
  array (
  ),
   'items' => 
  array (
    0 => 1,
  ),
   'list' => 
  array (
    0 => 1,
  ),
))
O:6:"Person":5:{s:5:"first";s:4:"Adam";s:4:"last";s:8:"lovelace";s:3:"age";i:37;s:4:"tags";a:0:{}s:13:"~Person~items";a:1:{i:0;i:1;}}
Property Person::$length is read-only
Property Person::$secret is write-only
Property Person::$secret is write-only
Indirect modification of Person::$tags is not allowed
Cannot unset hooked property Person::$age
Indirect modification of Person::$age is not allowed
Indirect modification of Person::$age is not allowed
Cannot create reference to property Person::$full
