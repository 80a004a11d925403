--TEST--
Argument conversion, iteration, export and default value rules of built-ins
--FILE--
<?php
require __DIR__ . '/inspect.inc';
class Exported { public $a = 1; function __debugInfo() { return [var_export($this, true)]; } }
class Settings { const LIMIT = 1; function apply($limit = Settings::LIMIT, $qualified = \Settings::LIMIT) {} }
/** Outer. */ #[Marker(/** Inner. */ static function () {})] class Documented {}
$pair = [6.0, 6];
print_calls('min max', $pair, array_reverse($pair), [NAN, 1], [1, NAN]);
print_calls('count_chars', ['a', 5]);
print_calls('base_convert', [str_repeat('z', 14), 36, 2]);
print_results(
    fn () => [min($pair[0], $pair[1]), max($pair[0], $pair[1])],
    fn () => array_column([['a', 'b']], 1.5),
    fn () => print_r(new Exported, true),
    fn () => unserialize('i:1;', ['allowed_classes' => ['']]),
    fn () => [new ReflectionClass('__PHP_Incomplete_Class')->isFinal(), new ReflectionClass('Documented')->getDocComment()],
    fn () => array_map(strval(...), new ReflectionMethod('Settings', 'apply')->getParameters()),
    fn () => [new ReflectionParameter('round', 'mode')->getDefaultValue(), (string) new ReflectionParameter(['ArrayObject', '__construct'], 2)],
    fn () => [round(2.5), round(num: 2.5, mode: RoundingMode::HalfEven), new ReflectionExtension('bcmath')->getINIEntries()],
    fn () => new ReflectionExtension('reflection')->info(),
    fn () => property_exists(new ArrayObject(['a' => null], ArrayObject::ARRAY_AS_PROPS), 'a'),
    fn () => [new ArrayObject(new ArrayObject([], 1))->getFlags(), new ArrayObject(new ArrayObject([], 1), 0)->getFlags()],
    function () {
        $list = new SplDoublyLinkedList;
        array_map($list->push(...), [1, 2, 3]);
        foreach ($list as $item) echo $item, $list->setIteratorMode(SplDoublyLinkedList::IT_MODE_LIFO), ' ';
    },
    function () { $file = new SplTempFileObject; $file->fwrite("'a,b',c"); $file->rewind(); return $file->fgetcsv(enclosure: "'", escape: ''); },
    fn () => filter_var_array(['a' => '1'], ['a' => -1]),
    fn () => [ini_set('mbstring.internal_encoding', 'UTF-8'), ini_set('assert.warning', '0'), ini_set('zend.assertions', '0'), array_map('assert', [false])],
);
--EXPECT--
min: 6.0 6 NAN 1
max: 6.0 6 NAN 1
count_chars: ValueError: count_chars(): Argument #2 ($mode) must be between 0 and 4 (inclusive)
base_convert: "1010011001110011010110001011001111111001100010000000000000000000000000000"
[6, 6.0]
[Implicit conversion from float 1.5 to int loses precision] ["b"]
"Exported Object\n(\n    [0] => \Exported::__set_state(array(\n   'a' => 1,\n))\n)\n"
1
[true, "/** Outer. */"]
["Parameter #0 [ <optional> $limit = Settings::LIMIT ]", "Parameter #1 [ <optional> $qualified = \Settings::LIMIT ]"]
[RoundingMode(HalfAwayFromZero), "Parameter #2 [ <optional> string $iteratorClass = ArrayIterator::class ]"]
[3.0, 2.0, ["bcmath.scale" => "0"]]

Reflection

Reflection => enabled
NULL
true
[ArrayObject::__construct(): Using an object as a backing array for ArrayObject is deprecated, as it allows violating class constraints and invariants] [ArrayObject::__construct(): Using an object as a backing array for ArrayObject is deprecated, as it allows violating class constraints and invariants] [1, 0]
12 22 32 NULL
["a,b", "c"]
[filter_var_array(): Unknown filter with ID -1] ["a" => "1"]
[ini_set(): Use of mbstring.internal_encoding is deprecated] [ini_set(): assert.warning INI setting is deprecated] ["", "1", "1", [true]]
