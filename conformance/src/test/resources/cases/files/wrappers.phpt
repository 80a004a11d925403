--TEST--
A user's wrapper gets PHP's calls, from the file functions and from include
--FILE--
<?php
set_error_handler(function ($level, $message) { echo "[$message] "; });
function show(...$values) { echo json_encode($values, JSON_UNESCAPED_SLASHES), "\n"; }
class Logged {
    public $context;
    private array $chunks = ['<?php return __FILE__;'];
    public function __call($name, $arguments) {
        echo $name, json_encode($arguments, JSON_UNESCAPED_SLASHES), ' ';
        return match ($name) {
            'stream_open' => !str_contains($arguments[0], 'missing'),
            'stream_read' => array_shift($this->chunks) ?? '',
            'dir_readdir' => array_shift($this->chunks) ? 'entry' : false,
            'stream_eof' => !$this->chunks,
            'stream_write' => strlen($arguments[0]),
            'stream_tell' => 1,
            'stream_stat', 'url_stat' => ['size' => 22, 'mode' => 0100644],
            default => true,
        };
    }
    public function __destruct() { echo '~ '; }
}
class Bare {
    public $context;
    public function stream_open($path, $mode, $options, &$opened) {
        show(stream_context_get_options($this->context));
        return true;
    }
}
show(stream_wrapper_register('log', Logged::class), stream_wrapper_register('bare', Bare::class), stream_wrapper_register('log', Bare::class));
show(file_get_contents('log://a'));
show(file_put_contents('log://a', 'text', FILE_APPEND));
show(copy('log://a', 'log://b'));
show(is_file('log://a'), filesize('log://a'), unlink('log://a'), mkdir('log://d', 0700, true), touch('log://a', 5), chmod('log://a', 1));
show(scandir('log://d'), rename('log://a', 'b'));
show(include 'log://a', require_once 'log://a');
show(include 'log://missing');
set_include_path('log://folder:.');
show(stream_resolve_include_path('b.php'));
set_include_path('.');
$stream = fopen('bare://', 'r+', context: stream_context_create(['bare' => ['key' => 1]]));
show(fwrite($stream, 'x'), fread($stream, 1), fseek($stream, 1), fstat($stream), ftruncate($stream, 0), flock($stream, LOCK_EX));

stream_wrapper_unregister('file');
stream_wrapper_register('file', Logged::class);
show(include '/no/such/script.php');
show(stream_wrapper_restore('file'), stream_wrapper_restore('file'));
show(include '/no/such/script.php', include 'data:,text', include "a\0b", include 'other://a');
try { require 'none.php'; } catch (Error $error) { show($error->getMessage()); }
?>
--EXPECT--
[stream_wrapper_register(): Protocol log:// is already defined.] [true,true,false]
stream_open["log://a","rb",0,null] stream_stat[] stream_read[8192] stream_eof[] stream_read[8192] stream_eof[] stream_close[] ~ ["<?php return __FILE__;"]
stream_open["log://a","ab",0,null] stream_seek[0,1] stream_tell[] stream_write["text"] stream_flush[] stream_close[] ~ [4]
url_stat["log://a",0] ~ url_stat["log://b",2] ~ stream_open["log://a","rb",0,null] stream_open["log://b","wb",0,null] stream_read[8192] stream_eof[] stream_write["<?php return __FILE__;"] stream_read[8192] stream_eof[] stream_close[] ~ stream_flush[] stream_close[] ~ [true]
url_stat["log://a",6] ~ unlink["log://a"] ~ mkdir["log://d",448,9] ~ stream_metadata["log://a",1,[5,5]] ~ stream_metadata["log://a",6,1] ~ [true,22,true,true,true,true]
dir_opendir["log://d",0] dir_readdir[] dir_readdir[] dir_closedir[] ~ [rename(): Cannot rename a file across wrapper types] [["entry"],false]
stream_open["log://a","rb",65665,null] stream_set_option[2,0,8192] stream_stat[] stream_read[8192] stream_eof[] stream_close[] ~ stream_open["log://a","rb",65665,null] stream_set_option[2,0,8192] stream_close[] ~ ["log://a",true]
stream_open["log://missing","rb",65665,null] ~ [include(log://missing): Failed to open stream: "Logged::stream_open" call failed] [include(): Failed opening 'log://missing' for inclusion (include_path='.:')] [false]
url_stat["log://folder/b.php",2] ~ ["log://folder/b.php"]
[{"bare":{"key":1}}]
[fwrite(): Bare::stream_write is not implemented!] [fseek(): Stream does not support seeking] [fstat(): Bare::stream_stat is not implemented!] [ftruncate(): Can't truncate this stream!] [flock(): Bare::stream_lock is not implemented!] [false,false,-1,false,false,false]
stream_open["/no/such/script.php","rb",65665,null] stream_set_option[2,0,8192] stream_stat[] stream_read[8192] stream_eof[] stream_close[] ~ ["/no/such/script.php"]
[stream_wrapper_restore(): file:// was never changed, nothing to restore] [true,true]
[include(/no/such/script.php): Failed to open stream: No such file or directory] [include(): Failed opening '/no/such/script.php' for inclusion (include_path='.')] [include(): data:// wrapper is disabled in the server configuration by allow_url_include=0] [include(data:,text): Failed to open stream: no suitable wrapper could be found] [include(): Failed opening 'data:,text' for inclusion (include_path='.')] [include(): Failed opening 'a' for inclusion (include_path='.')] [include(): Unable to find the wrapper "other" - did you forget to enable it when you configured PHP?] [include(): Unable to find the wrapper "other" - did you forget to enable it when you configured PHP?] [include(other://a): Failed to open stream: No such file or directory] [include(): Failed opening 'other://a' for inclusion (include_path='.')] [false,false,false,false]
[require(none.php): Failed to open stream: No such file or directory] ["Failed opening required 'none.php' (include_path='.')"]
