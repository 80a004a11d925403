--TEST--
The cycle collector closes files that garbage cycles own
--FILE--
<?php
for ($index = 0; $index < 30000; $index++) {
    $node = new stdClass();
    $node->self = $node;
    if ($index % 20 === 0) $node->file = fopen(__FILE__, 'r');
}
var_dump(count(get_resources('stream')) < 600);
for ($index = 0; $index < 30000; $index++) {
    $list = [$index % 20 === 0 ? fopen(__FILE__, 'r') : null];
    $list[] = &$list;
    unset($list);
}
var_dump(count(get_resources('stream')) < 600);
--EXPECT--
bool(true)
bool(true)
