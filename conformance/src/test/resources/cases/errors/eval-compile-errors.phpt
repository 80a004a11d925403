--TEST--
Eval compile errors
--FILE--
<?php
foreach (['class C { final final function f() {} }', 'class C { private protected $x; }', 'if (true) { __HALT_COMPILER(); }', 'declare(encoding=[]);', 'final abstract class X {}', 'class C { readonly function f() {} }', 'new final class {};', 'class C { public $p { static get => 1; } }'] as $code) {
    try { eval($code); } catch (CompileError $e) { echo $e::class, ': ', $e->getMessage(), "\n"; }
}
--EXPECT--
CompileError: Multiple final modifiers are not allowed
CompileError: Multiple access type modifiers are not allowed
CompileError: __HALT_COMPILER() can only be used from the outermost scope
CompileError: Encoding must be a literal
CompileError: Cannot use the final modifier on an abstract class
CompileError: Cannot use the readonly modifier on a method
CompileError: Cannot use the final modifier on an anonymous class
CompileError: Cannot use the static modifier on a property hook
