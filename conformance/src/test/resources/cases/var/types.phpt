--TEST--
Types are named and converted
--FILE--
<?php
$closed = fopen('php://memory', 'r');
fclose($closed);
foreach ([1, 1.5, ' 1e3', '1x', null, false, [], new class extends ArrayObject {}, $closed] as $value) {
    echo gettype($value), ' ', get_debug_type($value), ' ', json_encode([is_numeric($value), is_scalar($value), is_countable($value), is_resource($value)]), "\n";
}
foreach (['int', 'FLOAT', 'bool', 'array', 'object', 'null', 'resource', 'number'] as $type) {
    $value = '12.5 kg';
    try { settype($value, $type); echo serialize($value), "\n"; } catch (ValueError $e) { echo $e->getMessage(), "\n"; }
}
echo json_encode([intval('0x1f', 0), intval('-0b11', 0), intval('017', 0), intval('zz', 36), intval(str_repeat('f', 20), 16)]), "\n";
--EXPECT--
integer int [true,true,false,false]
double float [true,true,false,false]
string string [true,true,false,false]
string string [false,true,false,false]
NULL null [false,false,false,false]
boolean bool [false,true,false,false]
array array [false,false,true,false]
object ArrayObject@anonymous [false,false,true,false]
resource (closed) resource (closed) [false,false,false,false]
i:12;
d:12.5;
b:1;
a:1:{i:0;s:7:"12.5 kg";}
O:8:"stdClass":1:{s:6:"scalar";s:7:"12.5 kg";}
N;
Cannot convert to resource type
settype(): Argument #2 ($type) must be a valid type
[31,-3,15,1295,9223372036854775807]
