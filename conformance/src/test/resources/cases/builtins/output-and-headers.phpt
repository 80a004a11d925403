--TEST--
Output buffer inspection and header functions
--FILE--
<?php
require __DIR__ . '/inspect.inc';
ob_start();
header_register_callback(function () { echo "sending headers\n"; });
print_results(
    fn () => [http_response_code(), http_response_code(404), http_response_code()],
    fn () => [setcookie('a', 'b c'), setrawcookie('d', 'e'), header_remove('Set-Cookie'), header_remove(), headers_list()],
    fn () => setcookie('a=b'),
    fn () => setrawcookie('a', 'b c'),
    fn () => setcookie('a', 'b', ['missing' => 1]),
    function () {
        ob_start('strtoupper_handler');
        echo 'text ';
        return [ob_get_contents(), ob_get_length(), ob_get_level(), ob_list_handlers(), ob_get_flush()];
    },
);
function strtoupper_handler(string $buffer): string { return strtoupper($buffer); }
ob_end_flush();
print_results(fn () => [ob_implicit_flush(), ob_get_contents(), ob_get_length(), ob_get_flush()]);
--EXPECT--
sending headers
[false, true, 404]
[true, true, NULL, NULL, []]
ValueError: setcookie(): Argument #1 ($name) cannot contain "=", ",", ";", " ", "\t", "\r", "\n", "\013", or "\014"
ValueError: setrawcookie(): Argument #2 ($value) cannot contain ",", ";", " ", "\t", "\r", "\n", "\013", or "\014"
ValueError: setcookie(): option "missing" is invalid
TEXT ["text ", 5, 2, ["default output handler", "strtoupper_handler"], "text "]
[ob_get_flush(): Failed to delete and flush buffer. No buffer to delete or flush] [NULL, false, false, false]
