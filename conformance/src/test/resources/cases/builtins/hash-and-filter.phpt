--TEST--
Incremental and file hashing, and the filter lookup functions
--FILE--
<?php
require __DIR__ . '/inspect.inc';
enter_temporary_directory();
file_put_contents('data', 'The quick brown fox');
print_results(
    fn () => [hash_hmac_file('sha1', 'data', 'key'), sha1_file('data')],
    fn () => hash_hmac_file('crc32', 'data', 'key'),
    function () {
        $context = hash_init('md5');
        hash_update_file($context, 'data');
        $copy = hash_copy($context);
        return [hash_update_stream($copy, fopen('data', 'r'), 3), hash_final($context), hash_final($copy)];
    },
    fn () => print_r(hash_init('sha256'), true),
    fn () => new HashContext,
    fn () => [in_array('crc32b', hash_algos()), in_array('crc32b', hash_hmac_algos()), in_array('sha3-256', hash_hmac_algos()), password_algos()[0]],
    fn () => [filter_list(), filter_id('validate_email'), filter_id('missing')],
    fn () => [filter_has_var(INPUT_GET, 'a'), filter_input(INPUT_GET, 'a'), filter_input(INPUT_GET, 'a', FILTER_VALIDATE_INT, FILTER_NULL_ON_FAILURE)],
    fn () => [filter_input(INPUT_POST, 'a', FILTER_DEFAULT, ['options' => ['default' => 5]]), filter_input_array(INPUT_COOKIE)],
    fn () => filter_input(99, 'a'),
);
--EXPECT--
["22f9e077a3cebd09248154f85d9a56c79941fd96", "c519c1a06cdbeb2bc499e22137fb48683858b345"]
ValueError: hash_hmac_file(): Argument #1 ($algo) must be a valid cryptographic hashing algorithm
[3, "a2004f37730b9445670a738fa0fc9ee5", "ca3d2269a3a8400e8a96cc10aacbe964"]
"HashContext Object\n(\n    [algo] => sha256\n)\n"
Error: Call to private HashContext::__construct() from global scope
[true, false, true, "2y"]
[["int", "boolean", "float", "validate_regexp", "validate_domain", "validate_url", "validate_email", "validate_ip", "validate_mac", "string", "stripped", "encoded", "special_chars", "full_special_chars", "unsafe_raw", "email", "url", "number_int", "number_float", "add_slashes", "callback"], 274, false]
[false, NULL, false]
[5, NULL]
ValueError: filter_input(): Argument #1 ($type) must be an INPUT_* constant
