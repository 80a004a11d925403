--TEST--
Generators that are suspended in yield from show their objects and arguments
--FILE--
<?php
class Pipeline {
    function outer(string $label) { yield from $this->middle([1, 2]); }
    function middle(array $list) { yield from inner(3.5); }
}
function inner(float $value) {
    yield 1;
    foreach (debug_backtrace() as $frame) echo $frame["function"], " ", isset($frame["object"]) ? "object " : "", json_encode($frame["args"]), "\n";
}
foreach (new Pipeline()->outer("label") as $_);
--EXPECT--
inner [3.5]
middle object [[1,2]]
outer object ["label"]
