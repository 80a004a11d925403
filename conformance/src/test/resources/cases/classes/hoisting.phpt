--TEST--
A class exists before its declaration only if it needs nothing but a known parent
--FILE--
<?php
foreach (['Plain', 'Child', 'Early', 'Late', 'Sized', 'Text', 'Suit', 'Mixer', 'Narrower'] as $name)
    echo $name, ' ', (int) class_exists($name), "\n";
class Plain { function make(): Plain {} }
class Child extends Plain { function make(): Child {} }
class Early extends Late {}
class Late {}
class Sized implements Countable { function count(): int { return 0; } }
class Text { function __toString() { return ''; } }
enum Suit {}
trait Mixin {}
class Mixer { use Mixin; }
class Narrower extends Plain { function make(): Last {} }
class Last extends Plain {}
--EXPECT--
Plain 1
Child 1
Early 0
Late 1
Sized 0
Text 0
Suit 0
Mixer 0
Narrower 0
