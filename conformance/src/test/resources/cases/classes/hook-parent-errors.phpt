--TEST--
Hook parent errors
--FILE--
<?php
function attempt(Closure $f) { try { var_dump($f()); } catch (Error $e) { echo $e::class, ': ', $e->getMessage(), "\n"; } }
class A { private $hidden = 1; public int $unset; public $writeOnly { set {} } public $readOnly { get => 1; } public array $list = [1] { &get => $this->list; } }
class B extends A {
    public $hidden { get => parent::$hidden::get(); }
    public $missing { get => parent::$missing::get(); }
    public int $unset { get => parent::$unset::get(); }
    public $writeOnly { get => parent::$writeOnly::get(); }
    public $readOnly { set { parent::$readOnly::set($value); } }
    public array $list { &get => parent::$list::get(); }
}
$b = new B();
foreach (['hidden', 'missing', 'unset', 'writeOnly', 'list'] as $name) attempt(fn () => $b->$name);
attempt(fn () => $b->readOnly = 1);
attempt(function () use ($b) { $b->list[] = 2; return $b->list; });
trait T { public $p { get => parent::$p::get(); } }
class C { use T; }
attempt(fn () => new C()->p);
--EXPECT--
Error: Cannot access private property A::$hidden
Error: Undefined property A::$missing
Error: Typed property B::$unset must not be accessed before initialization
Error: Must not read from virtual property B::$writeOnly
Error: Cannot access uninitialized non-nullable property B::$list by reference
Error: Must not write to virtual property B::$readOnly
Error: Cannot access uninitialized non-nullable property B::$list by reference
Error: Cannot use "parent" when current class scope has no parent
