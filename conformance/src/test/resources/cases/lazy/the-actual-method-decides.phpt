--TEST--
The method that a call reaches decides: lazy, eager, by reference, private, inherited, aliased or skipped by ?->
--FILE--
<?php
function loud($value) { echo "(eval ", json_encode($value), ")"; return $value; }
trait Notes { function note(lazy $text) { echo "note"; return $this; } }
class Quiet { use Notes { note as remark; } function __construct(lazy $unused) {} function none() { return null; }
  private function own(lazy $text) { echo "private"; } function callOwn() { $this->own(loud(0)); } }
class Child extends Quiet { function own($text) { echo "public"; } }
class Eager { function note($text) { echo "eager"; return $this; } }
class Writer { function note(&$text) { $text = "written"; } }
class Magic { function __call($name, $arguments) { echo "magic"; } }

$n = 0; $list = [];
foreach ([new Child(loud(1)), new Eager, new Magic] as $o) { [$o][0]->note($n++); echo " $n\n"; }
$writer = new Writer; $writer->note($list['key']); echo json_encode($list), "\n";
$child = new Child(loud(2)); $child->remark(loud(3))->note(text: loud(4))->callOwn(); $child->own(loud(5)); echo "\n";
$none = null;
var_dump($none?->none()->note(loud(6)));
try { $child?->none()->note(loud(7)); } catch (Error $e) { echo $e->getMessage(), "\n"; }
new class(loud(8)) extends Quiet {};

class Reader { function read(lazy $text) { return $text; } function self() { return $this; }
  function where() { return $this->read(__METHOD__ . " " . __LINE__); } }
$reader = new Reader;
echo "<{$reader->self()->read($n)}> ", $reader->where(), "\n";
echo $reader->read(<<<TEXT
    two $n
    "lines" $list[key]
    TEXT . ' and
more' // to the end of the line
), " ", __LINE__, "\n";
--EXPECT--
note 0
eager 1
magic 2
{"key":"written"}
notenoteprivate(eval 5)public
NULL
Call to a member function note() on null
<2> Reader::where 21
two 2
"lines" written and
more 29
