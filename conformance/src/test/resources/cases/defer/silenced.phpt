--TEST--
@ silences the deferred call, and not the evaluation of its arguments or other deferred calls
--FILE--
<?php
set_error_handler(function (int $level, string $message) { echo error_reporting() & $level ? "shown" : "silenced", ": $message\n"; });
class Noisy { function warn(string $message) { trigger_error($message, E_USER_WARNING); } }
function fail() { trigger_error('failing', E_USER_WARNING); throw new Exception(); }
function run(?Noisy $noisy) {
    defer trigger_error('last', E_USER_WARNING);
    defer @trigger_error('first' . $undefined, E_USER_WARNING); defer $noisy->warn('same line');
    foreach ([1, 2] as $i) { defer @($noisy?->warn("loop $i")); defer $noisy->warn("plain $i"); }
    defer @fail();
}
try { run(new Noisy()); } catch (Exception) { trigger_error('after', E_USER_WARNING); }
--EXPECT--
shown: Undefined variable $undefined
silenced: failing
shown: plain 2
silenced: loop 2
shown: plain 1
silenced: loop 1
shown: same line
silenced: first
shown: last
shown: after
