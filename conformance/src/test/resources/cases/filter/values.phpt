--TEST--
filter_var validates and sanitizes
--FILE--
<?php
foreach ([
    [FILTER_VALIDATE_INT, FILTER_FLAG_ALLOW_HEX, [' -12 ', '012', '0x1F', '9223372036854775808']],
    [FILTER_VALIDATE_FLOAT, FILTER_FLAG_ALLOW_THOUSAND, ['1,234.5', '1,23', '1e-400']],
    [FILTER_VALIDATE_BOOL, FILTER_NULL_ON_FAILURE, ['Yes', '', 'maybe']],
    [FILTER_VALIDATE_EMAIL, 0, ['a+b@example.org', 'a..b@example.org', 'a@example', '"a\ b"@[192.0.2.1]']],
    [FILTER_VALIDATE_URL, 0, ['https://example.org/?q', 'http://a_b.example', 'mailto:a@example.org', '/path']],
    [FILTER_VALIDATE_IP, FILTER_FLAG_NO_PRIV_RANGE, ['192.0.2.1', '172.31.0.1', '01.2.3.4', 'fd00::1', '2001:db8::1']],
    [FILTER_SANITIZE_SPECIAL_CHARS, FILTER_FLAG_STRIP_HIGH, ["<é\n'>"]],
] as [$filter, $flags, $values]) {
    echo json_encode(filter_var($values, $filter, $flags | FILTER_REQUIRE_ARRAY)), "\n";
}
echo json_encode(filter_var_array(['age' => '200', 'name' => 'ann'], [
    'age' => ['filter' => FILTER_VALIDATE_INT, 'options' => ['max_range' => 150, 'default' => -1]],
    'name' => ['filter' => FILTER_CALLBACK, 'options' => 'ucfirst'],
    'town' => FILTER_DEFAULT,
])), "\n";
try { filter_var('x', FILTER_VALIDATE_INT, FILTER_THROW_ON_FAILURE); } catch (Filter\FilterFailedException $e) { echo $e->getMessage(), "\n"; }
--EXPECT--
[-12,false,31,false]
[1234.5,false,false]
[true,false,null]
["a+b@example.org",false,false,"\"a\\ b\"@[192.0.2.1]"]
["https:\/\/example.org\/?q",false,"mailto:a@example.org",false]
["192.0.2.1",false,false,false,"2001:db8::1"]
["&#60;&#10;&#39;&#62;"]
{"age":-1,"name":"Ann","town":null}
filter validation failed: filter int not satisfied by 'x'
