--TEST--
A match that ends before the pattern's first named group
--FILE--
<?php
foreach (['a', 'bc', 'bcd'] as $subject) {
    preg_match('/a|b(c)(?<last>d)?/', $subject, $groups);
    echo json_encode($groups), "\n";
}
--EXPECT--
["a"]
["bc","c"]
{"0":"bcd","1":"c","last":"d","2":"d"}
