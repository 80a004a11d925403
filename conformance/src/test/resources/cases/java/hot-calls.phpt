--TEST--
A call that has become hot still chooses its overload by each call's arguments
--FILE--
<?php
use Java\java\lang\{Math, StringBuilder};

$values = [7, PHP_INT_MAX, 1.5, true, 'c', 'text', 'é', new Java\java\math\BigDecimal('1.0'), [1]];
$results = [];
for ($i = 0; $i < 200; $i++) {
    $builder = new StringBuilder();
    foreach ($values as $value) $builder->append($value)->append(' ');
    $list = new Java\java\util\ArrayList();
    $list->add(null);
    $list->add($i & 0);
    try {
        Math::floorDiv(1, $i < 199 ? 1 : 0);
    } catch (Java\java\lang\ArithmeticException $e) {
        echo $e->getMessage(), "\n";
    }
    $results[$builder . json_encode([Math::abs(-2), Math::abs(-2.5), Math::sqrt(4), $list->get(0), $list->get(1), $list->isEmpty(), $list->clear()])] = true;
}
echo implode("\n", array_keys($results)), "\n";
--EXPECT--
/ by zero
7 9223372036854775807 1.5 true c text é 1.0 [1] [2,2.5,2,null,0,false,null]
