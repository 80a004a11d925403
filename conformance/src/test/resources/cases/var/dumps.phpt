--TEST--
Dumps show visibility, references, recursion, enums and unset typed properties
--FILE--
<?php
enum Suit: string { case Hearts = 'h'; }
#[AllowDynamicProperties]
class Card {
    public int $rank;
    protected $suit = Suit::Hearts;
    private $notes = [1.0, "it's"];
    public $twice = 2 { get => $this->twice * 2; }
}
class Shy { function __debugInfo() { return [7, "\0*\0hidden" => $this]; } }
$card = new Card;
$card->{3} = &$shared;
$loop = [PHP_INT_MIN, -0.0];
$loop[] = &$loop;
foreach ([$card, new Shy, $loop] as $value) {
    var_dump($value);
    print_r($value);
    @var_export($value);
    echo "\n";
}
--EXPECT--
object(Card)#2 (4) {
  ["rank"]=>
  uninitialized(int)
  ["suit":protected]=>
  enum(Suit::Hearts)
  ["notes":"Card":private]=>
  array(2) {
    [0]=>
    float(1)
    [1]=>
    string(4) "it's"
  }
  ["twice"]=>
  int(2)
  ["3"]=>
  &NULL
}
Card Object
(
    [suit:protected] => Suit Enum:string
        (
            [name] => Hearts
            [value] => h
        )

    [notes:Card:private] => Array
        (
            [0] => 1
            [1] => it's
        )

    [twice] => 2
    [3] => 
)
\Card::__set_state(array(
   'suit' => 
  \Suit::Hearts,
   'notes' => 
  array (
    0 => 1.0,
    1 => 'it\'s',
  ),
   'twice' => 4,
   '3' => NULL,
))
object(Shy)#3 (2) {
  [0]=>
  int(7)
  ["hidden":protected]=>
  *RECURSION*
}
Shy Object
(
    [0] => 7
    [hidden:protected] => Shy Object
 *RECURSION*
)
\Shy::__set_state(array(
))
array(3) {
  [0]=>
  int(-9223372036854775808)
  [1]=>
  float(-0)
  [2]=>
  *RECURSION*
}
Array
(
    [0] => -9223372036854775808
    [1] => -0
    [2] => Array
 *RECURSION*
)
array (
  0 => -9223372036854775807-1,
  1 => -0.0,
  2 => NULL,
)
