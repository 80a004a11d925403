--TEST--
An exception releases the operands of incomplete calls, then loop subjects, then the temporaries inside the loops
--FILE--
<?php
class Noisy {
    function __construct(private string $name) {}
    function __destruct() { echo "$this->name\n"; }
}
function fail(): never { throw new Exception(); }
function take(...$values) {}
function iterate(): void {
    $local = new Noisy("local");
    foreach ([1, new Noisy("outer subject")] as $first) {
        foreach ([1, new Noisy("inner subject")] as $second) {
            $pair = [new Noisy("temporary"), take(new Noisy("argument"), fail())];
        }
    }
}
try { iterate(); } catch (Exception) { echo "caught\n"; }
foreach ([1, new Noisy("surviving subject")] as $first) {
    try {
        foreach ([1, new Noisy("subject in try")] as $second) $pair = [new Noisy("temporary"), fail()];
    } catch (Exception) { echo "caught\n"; }
    break;
}
--EXPECT--
argument
outer subject
inner subject
temporary
local
caught
subject in try
temporary
caught
surviving subject
