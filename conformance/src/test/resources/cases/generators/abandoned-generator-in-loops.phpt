--TEST--
An abandoned generator's variables die before its loops' subjects, unless a finally block waits
--FILE--
<?php
class Noisy {
    function __construct(public string $name) {}
    function __destruct() { echo "destruct $this->name\n"; }
    function walk() { $local = new Noisy('local'); foreach ([new Noisy('subject'), 1] as &$v) { unset($v); yield 1; } }
}
function plain() {
    $local = new Noisy('local');
    foreach ([1, new Noisy('outer')] as $a) foreach ([1, new Noisy('inner')] as $b) yield 1;
}
function finallyElsewhere() {
    $local = new Noisy('local');
    try { echo "try\n"; } finally { echo "finally\n"; }
    foreach ([1, new Noisy('subject')] as $a) yield 1;
}
function delegating() {
    $local = new Noisy('local');
    try { echo "try\n"; } finally { echo "finally\n"; }
    foreach ([1, new Noisy('subject')] as $a) yield from [1, new Noisy('delegate')];
}
function finallyAround() {
    $local = new Noisy('local');
    foreach ([1, new Noisy('outer')] as $a) {
        try { foreach ([1, new Noisy('inner')] as $b) yield 1; } finally { echo "finally\n"; }
    }
}
function yieldsInFinally() {
    try { yield 1; } finally { yield $undefined; }
}
function closure() {
    $captured = new Noisy('captured');
    return (function () use ($captured) { $local = new Noisy('local'); foreach ([1, new Noisy('subject')] as $a) yield 1; })();
}
function method() { return new Noisy('receiver')->walk(); }
foreach (['plain', 'finallyElsewhere', 'delegating', 'finallyAround', 'yieldsInFinally', 'closure', 'method'] as $name) {
    echo "== $name\n";
    try { $name()->current(); } catch (Error $e) { echo $e->getMessage(), "\n"; }
}
--EXPECT--
== plain
destruct local
destruct outer
destruct inner
== finallyElsewhere
try
finally
destruct local
destruct subject
== delegating
try
finally
destruct delegate
destruct local
destruct subject
== finallyAround
destruct inner
finally
destruct outer
destruct local
== yieldsInFinally
Cannot yield from finally in a force-closed generator
== closure
destruct local
destruct subject
destruct captured
== method
destruct local
destruct receiver
destruct subject
