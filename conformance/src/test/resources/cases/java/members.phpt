--TEST--
PHP constructs Java objects, and uses their methods, fields and constants
--FILE--
<?php
use Java\java\lang\{Integer, Math, StringBuilder};
use Java\java\math\BigDecimal;
use Java\java\time\{DayOfWeek, LocalDate};

$date = LocalDate::of(2024, 2, 28)->plusDays(2);
echo $date, ' ', $date::class, ' ', $date->GETYEAR(), "\n";
var_dump($date->getDayOfWeek() === DayOfWeek::FRIDAY, $date instanceof Java\java\lang\Comparable, $date > LocalDate::EPOCH);
var_dump(new BigDecimal('1.50') == new BigDecimal('1.5'), Integer::MAX_VALUE, Math::PI === M_PI);
echo json_encode([Math::abs(-3), Math::abs(-3.5), Math::multiplyExact(100000, 100000), Math::max(1, 2.5), Integer::toString(255, 16)]), "\n";
echo new StringBuilder()->append('é')->append(1)->append(true)->append(0.5)->insert(0, 'x')->reverse(), "\n";
echo Java\java\lang\String::format('%s and %d', 'a', 2), ' ', Java\java\lang\Character::isDigit('7'), "\n";
echo implode('|', Java\java\util\regex\Pattern::compile(',')->split('a,b')), ' ', Java\java\util\HexFormat::of()->formatHex("\xff\0"), "\n";
echo implode(',', array_map([Math::class, 'abs'], [-1, -2])), ' ', implode(',', array_map($date->withYear(...), [2001])), "\n";
$position = new Java\java\io\StreamTokenizer(new Java\java\io\StringReader('42'));
$position->nextToken();
$position->sval = 'set';
var_dump($position->nval, $position->sval, class_exists('Java\no\Such'), interface_exists('Java\java\util\Map\Entry'), Java\load_class('Java\java\util\UUID'));
class Extended extends StringBuilder {}
foreach ([
    fn () => Math::sqrt('x'), fn () => $date->nothing(), fn () => Math::abs(a: 1), fn () => new Math(), fn () => new Extended(),
    fn () => Java\java\lang\Byte::toString(300), fn () => LocalDate::parse("\xff"), fn () => DayOfWeek::NEVER,
] as $action) {
    try {
        $action();
    } catch (Error $e) {
        echo $e::class, ': ', $e->getMessage(), "\n";
    }
}
--EXPECT--
2024-03-01 Java\java\time\LocalDate 2024
bool(true)
bool(true)
bool(true)
bool(true)
int(2147483647)
bool(true)
[3,3.5,10000000000,2.5,"ff"]
5.0eurt1éx
a and 2 1
a|b ff00
1,2 2001-03-01
float(42)
string(3) "set"
bool(false)
bool(true)
bool(true)
TypeError: Java\java\lang\Math::sqrt(): No overload takes (string); the candidates take (double)
Error: Call to undefined method Java\java\time\LocalDate::nothing()
Error: Java\java\lang\Math::abs() does not accept named arguments
Error: Cannot instantiate Java\java\lang\Math, which is abstract or has no public constructor
Error: Class Extended cannot extend a Java class; implement a Java interface instead
ValueError: Java\java\lang\Byte::toString(): Argument #1: 300 is out of the range of the Java type
TypeError: Java\java\time\LocalDate::parse(): No overload takes (non-UTF-8 string); the candidates take (CharSequence), (CharSequence, DateTimeFormatter)
Error: Undefined constant Java\java\time\DayOfWeek::NEVER
