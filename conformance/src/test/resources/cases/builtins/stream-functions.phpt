--TEST--
Stream context, filter and option functions
--FILE--
<?php
require __DIR__ . '/inspect.inc';
class PrefixFilter extends php_user_filter
{
    function onCreate(): bool { return parent::onCreate(); }
    function filter($in, $out, &$consumed, $closing): int
    {
        while ($bucket = stream_bucket_make_writeable($in)) {
            stream_bucket_append($out, $bucket);
            stream_bucket_prepend($out, stream_bucket_new($this->stream, 'prefix:'));
        }
        return PSFS_PASS_ON;
    }
}
class EmptyWrapper { public $context; }
enter_temporary_directory();
$file = fopen('file', 'w+');
$context = stream_context_create();
print_calls('stream_supports_lock stream_isatty stream_is_local', [$file], [fopen('php://memory', 'r')]);
print_calls('stream_set_write_buffer set_file_buffer stream_set_read_buffer stream_set_timeout', [$file, 0]);
print_calls('stream_set_chunk_size', [$file, 100], [$file, 200], [$file, 0]);
print_results(
    fn () => socket_get_status($file),
    fn () => [stream_context_set_option($context, 'a', 'b', 1), stream_context_set_options($context, ['a' => ['c' => 2]]), stream_context_get_options($context)],
    fn () => [stream_context_set_params($context, ['options' => ['d' => ['e' => 3]]]), stream_context_get_params($context)],
    fn () => stream_context_set_options($context, ['a' => 1]),
    fn () => [stream_context_set_default(['x' => ['y' => 1]]) === stream_context_get_default(), stream_context_get_options(stream_context_get_default())],
    fn () => [stream_register_wrapper('empty', EmptyWrapper::class), array_last(stream_get_wrappers()), stream_register_wrapper('empty', EmptyWrapper::class)],
    fn () => [stream_filter_register('prefix', PrefixFilter::class), array_last(stream_get_filters())],
    function () use ($file) {
        stream_filter_append($file, 'string.toupper', STREAM_FILTER_WRITE);
        stream_filter_prepend($file, 'prefix', STREAM_FILTER_WRITE);
        fwrite($file, 'text');
        return file_get_contents('file');
    },
);
--EXPECT--
stream_supports_lock: true false
stream_isatty: false false
stream_is_local: true true
stream_set_write_buffer: -1
set_file_buffer: -1
stream_set_read_buffer: 0
stream_set_timeout: false
stream_set_chunk_size: 8192 100 ValueError: stream_set_chunk_size(): Argument #2 ($size) must be greater than 0
["timed_out" => false, "blocked" => true, "eof" => false, "wrapper_type" => "plainfile", "stream_type" => "STDIO", "mode" => "w+", "unread_bytes" => 0, "seekable" => true, "uri" => "file"]
[true, true, ["a" => ["b" => 1, "c" => 2]]]
[true, ["options" => ["a" => ["b" => 1, "c" => 2], "d" => ["e" => 3]]]]
ValueError: Options should have the form ["wrappername"]["optionname"] = $value
[true, ["x" => ["y" => 1]]]
[stream_register_wrapper(): Protocol empty:// is already defined.] [true, "empty", false]
[true, "prefix"]
"PREFIX:TEXT"
