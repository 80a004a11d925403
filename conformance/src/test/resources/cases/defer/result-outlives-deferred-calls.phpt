--TEST--
A result that a deferred call's exception cancels is released after the other deferred calls, in a loop or not
--FILE--
<?php
class Noisy { function __construct(public string $name) {} function __destruct() { echo "destruct $this->name\n"; } }
function fail() { throw new Exception; }
function single() { $local = new Noisy("local"); defer printf("deferred\n"); defer fail(); return new Noisy("result"); }
function looped() { $local = new Noisy("local"); foreach (['printf', 'fail'] as $f) defer $f("deferred\n"); return new Noisy("result"); }
foreach (['single', 'looped'] as $f) try { $f(); } catch (Exception) { echo "caught\n"; }
--EXPECT--
deferred
destruct result
destruct local
caught
deferred
destruct result
destruct local
caught
