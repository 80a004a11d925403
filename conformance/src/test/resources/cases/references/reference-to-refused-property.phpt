--TEST--
A back reference to a value that a typed property refuses keeps nothing alive
--FILE--
<?php
class Typed { public int $i = 0; }
class Noisy { public $inner; function __destruct() { echo "destructed\n"; } }
try {
    unserialize('O:5:"Typed":1:{s:1:"i";O:5:"Noisy":1:{s:5:"inner";O:5:"Typed":1:{s:1:"i";R:2;}}}');
} catch (TypeError $e) {
    echo $e->getMessage(), "\n";
}
echo "end\n";
--EXPECT--
destructed
Cannot assign Noisy to property Typed::$i of type int
end
