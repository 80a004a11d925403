--TEST--
Traits: precedence, aliases, abstract and static members, constants and nesting
--FILE--
<?php
trait Counter {
    public static int $count = 0;
    const START = 10;
    public static function next() { static $calls = 0; return static::class . ++self::$count . '/' . ++$calls; }
}
trait Hello { function say() { return __TRAIT__ . ' in ' . __CLASS__; } abstract function name(): string; }
trait World { function say() { return 'world'; } function fail() { throw new Exception(); } }
trait Both { use Hello, World { Hello::say insteadof World; World::say as protected quiet; } }
class Base { function name(): string { return 'base'; } function say() { return 'base'; } }
class One extends Base { use Both, Counter { say as final loud; quiet as public; } }
class Two extends One { use Counter; }
class Three extends One {}
$one = new One;
echo $one->say(), ' ', $one->loud(), ' ', $one->quiet(), ' ', $one->name(), ' ', Two::START, "\n";
echo One::next(), ' ', Two::next(), ' ', Three::next(), "\n";
echo implode(' ', get_class_methods('One')), "\n";
try { (new Three)->fail(); } catch (Exception $e) { echo $e->getTrace()[0]['class'], "\n"; }
trait Named { function __toString() { return 'named'; } }
class Label { use Named; }
var_dump(new Label instanceof Stringable);
#[Deprecated('use Named', since: '2.0')] trait Old {}
class Legacy { use Old; }
try { class Broken { use Base; } } catch (Error $e) { echo $e->getMessage(), "\n"; }
try { class Broken { use Missing; } } catch (Error $e) { echo $e->getMessage(), "\n"; }
var_dump(class_exists('Broken'));
--EXPECTF--
Hello in One Hello in One world base 10
One1/1 Two1/1 Three2/2
loud say quiet fail next name
One
bool(true)

Deprecated: Trait Old used by Legacy is deprecated since 2.0, use Named in %s on line 23
Broken cannot use Base - it is not a trait
Trait "Missing" not found
bool(false)
