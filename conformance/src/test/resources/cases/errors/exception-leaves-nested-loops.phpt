--TEST--
The order in which an exception releases the subjects of nested loops
--FILE--
<?php
class N {
    function __construct(public string $name) {}
    function __destruct() { echo " $this->name"; }
}
function fail() { throw new Exception('failed'); }
function subject($name) { return [1, new N($name)]; }
function three() { foreach (subject('a') as $a) foreach (subject('b') as $b) foreach (subject('c') as $c) fail(); }
function thrown() { foreach (subject('a') as $a) while (true) foreach (subject('b') as $b) throw new Exception(); }
function inSwitch() { foreach (subject('a') as $a) switch (subject('b')) { default: fail(); } }
function inTry() { try { foreach (subject('a') as $a) foreach (subject('b') as $b) fail(); } finally { echo ' finally'; } }
function tryBetween() {
    foreach (subject('a') as $a) try { foreach (subject('b') as $b) foreach (subject('c') as $c) fail(); } catch (Error) {}
}
function afterReturn() { foreach (subject('a') as $a) foreach (subject('b') as $b) { if (!$a) return; fail(); } }
function beforeReturn() { foreach (subject('a') as $a) foreach (subject('b') as $b) { if ($a) fail(); return; } }
function loopAfterReturn() {
    foreach (subject('a') as $a) foreach (subject('b') as $b) { if (!$a) return; foreach (subject('c') as $c) fail(); }
}
function afterInnerReturn() {
    foreach (subject('a') as $a) foreach (subject('b') as $b) { foreach ([] as $c) return; fail(); }
}
function afterBreak() {
    foreach (subject('a') as $a) foreach (subject('b') as $b) foreach (subject('c') as $c) { if (!$a) break 3; fail(); }
}
function afterContinue() {
    foreach (subject('a') as $a) foreach (subject('b') as $b) foreach (subject('c') as $c) { if (!$a) continue 3; fail(); }
}
function returns() { foreach (subject('a') as $a) foreach (subject('b') as $b) return; }
foreach (array_slice(get_defined_functions()['user'], 2) as $function) {
    echo "$function:";
    try { $function(); } catch (Exception) {}
    echo "\n";
}
--EXPECT--
three: a b c
thrown: a b
inswitch: a b
intry: a b finally
trybetween: b c a
afterreturn: b a
beforereturn: a b
loopafterreturn: b a c
afterinnerreturn: b a
afterbreak: a c b
aftercontinue: a c b
returns: b a
