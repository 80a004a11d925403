--TEST--
A top level that defers still hoists its declarations, and may return early or end in HTML
--FILE--
<?php
namespace First {
    defer \Second\say("first", hoisted());
    /** Kept. */
    function hoisted() { return (new \ReflectionFunction(__FUNCTION__))->getDocComment(); }
    const TURNS = 2;
    for ($i = 0; $i < TURNS; $i++) defer \Second\say("turn", $i) ?>
<?= "echoed" ?> text
<?php
}
namespace Second {
    use const First\TURNS;
    { function say(...$words) { echo implode(" ", $words), "\n"; } }
    try { if (TURNS) return; } finally { say("finally"); }
    defer say("unreached");
    class Last {}
}
--EXPECT--
echoed text
finally
turn 1
turn 0
first /** Kept. */
