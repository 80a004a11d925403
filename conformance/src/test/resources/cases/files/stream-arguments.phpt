--TEST--
A user wrapper receives writes in chunks and obeys allow_url_include, and stream functions validate callbacks and resources
--FILE--
<?php
class SizeWrapper {
    public $context;
    function stream_open($path, $mode, $options, &$openedPath) { return true; }
    function stream_write($data) { echo strlen($data), "\n"; return strlen($data); }
}
stream_wrapper_register('size', SizeWrapper::class);
$stream = fopen('size://', 'w');
var_dump(fwrite($stream, str_repeat('x', 20000)));
stream_set_chunk_size($stream, 42);
var_dump(fwrite($stream, str_repeat('x', 70)));
foreach ([
    fn() => stream_context_create([], ['notification' => 'missing_function']),
    fn() => stream_context_set_params(stream_context_create(), ['notification' => ['Missing', 'run']]),
    fn() => stream_context_set_params(stream_context_create(), ['notification' => null]),
    fn() => stream_context_set_params(stream_context_create(), ['notification' => fn() => 1]),
    fn() => file_put_contents('php://memory', stream_context_create()),
] as $call) {
    try {
        var_dump($call());
    } catch (Error $e) {
        echo $e::class, ': ', $e->getMessage(), "\n";
    }
}
class ForwardingWrapper {
    public $context;
    function stream_open($path, $mode, $options, &$openedPath) {
        var_dump(@file_get_contents('data:,text'));
        return false;
    }
}
stream_wrapper_register('forward', ForwardingWrapper::class);
@include 'forward://a';
@fopen('forward://a', 'r');
--EXPECT--
8192
8192
3616
int(20000)
42
28
int(70)
TypeError: stream_context_create(): Argument #1 ($options) must be an array with valid callbacks as values, function "missing_function" not found or invalid function name
TypeError: stream_context_set_params(): Argument #1 ($context) must be an array with valid callbacks as values, class "Missing" not found
TypeError: stream_context_set_params(): Argument #1 ($context) must be an array with valid callbacks as values, no array or string given
bool(true)
TypeError: file_put_contents(): supplied resource is not a valid stream resource
bool(false)
string(4) "text"
