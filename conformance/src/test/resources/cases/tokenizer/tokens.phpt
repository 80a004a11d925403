--TEST--
Tokens with their names and lines
--FILE--
<?php
function show(callable $f) { try { echo json_encode($f(), JSON_PRESERVE_ZERO_FRACTION), "\n"; } catch (Throwable $e) { echo $e::class, ": ", $e->getMessage(), "\n"; } }
set_error_handler(function ($level, $message) { echo "[$message] "; });
$code = "a<?php /** d */\r\nclass A { const list = 0x1F; } echo \"x{\$y[1]} \$z->w\", <<<T\n  \$q\n  T; ?>\nb";
foreach ([0, TOKEN_PARSE] as $flags) {
    foreach (token_get_all($code, $flags) as $t) echo is_array($t) ? token_name($t[0]) . ":$t[2]" : $t, ' ';
    echo "\n";
}
class Mine extends PhpToken { public $extra = [1]; }
show(fn () => array_map(fn ($t) => [$t::class, $t->getTokenName(), $t->isIgnorable(), $t->is([T_DOUBLE_COLON, ';']), $t], Mine::tokenize('<?php A::b;')));
show(fn () => token_get_all('<?php if', TOKEN_PARSE));
show(fn () => [token_name(T_PAAMAYIM_NEKUDOTAYIM), token_name(59), (string) new PhpToken(T_PIPE, '|>')]);
--EXPECT--
T_INLINE_HTML:1 T_OPEN_TAG:1 T_DOC_COMMENT:1 T_WHITESPACE:1 T_CLASS:2 T_WHITESPACE:2 T_STRING:2 T_WHITESPACE:2 { T_WHITESPACE:2 T_CONST:2 T_WHITESPACE:2 T_LIST:2 T_WHITESPACE:2 = T_WHITESPACE:2 T_LNUMBER:2 ; T_WHITESPACE:2 } T_WHITESPACE:2 T_ECHO:2 T_WHITESPACE:2 " T_ENCAPSED_AND_WHITESPACE:2 T_CURLY_OPEN:2 T_VARIABLE:2 [ T_LNUMBER:2 ] } T_ENCAPSED_AND_WHITESPACE:2 T_VARIABLE:2 T_OBJECT_OPERATOR:2 T_STRING:2 " , T_WHITESPACE:2 T_START_HEREDOC:2 T_ENCAPSED_AND_WHITESPACE:3 T_VARIABLE:3 T_ENCAPSED_AND_WHITESPACE:3 T_END_HEREDOC:4 ; T_WHITESPACE:4 T_CLOSE_TAG:4 T_INLINE_HTML:5 
T_INLINE_HTML:1 T_OPEN_TAG:1 T_DOC_COMMENT:1 T_WHITESPACE:1 T_CLASS:2 T_WHITESPACE:2 T_STRING:2 T_WHITESPACE:2 { T_WHITESPACE:2 T_CONST:2 T_WHITESPACE:2 T_STRING:2 T_WHITESPACE:2 = T_WHITESPACE:2 T_LNUMBER:2 ; T_WHITESPACE:2 } T_WHITESPACE:2 T_ECHO:2 T_WHITESPACE:2 " T_ENCAPSED_AND_WHITESPACE:2 T_CURLY_OPEN:2 T_VARIABLE:2 [ T_LNUMBER:2 ] } T_ENCAPSED_AND_WHITESPACE:2 T_VARIABLE:2 T_OBJECT_OPERATOR:2 T_STRING:2 " , T_WHITESPACE:2 T_START_HEREDOC:2 T_ENCAPSED_AND_WHITESPACE:3 T_VARIABLE:3 T_ENCAPSED_AND_WHITESPACE:3 T_END_HEREDOC:4 ; T_WHITESPACE:4 T_CLOSE_TAG:4 T_INLINE_HTML:5 
[["Mine","T_OPEN_TAG",true,false,{"id":394,"text":"<?php ","line":1,"pos":0,"extra":[1]}],["Mine","T_STRING",false,false,{"id":262,"text":"A","line":1,"pos":6,"extra":[1]}],["Mine","T_DOUBLE_COLON",false,true,{"id":402,"text":"::","line":1,"pos":7,"extra":[1]}],["Mine","T_STRING",false,false,{"id":262,"text":"b","line":1,"pos":9,"extra":[1]}],["Mine",";",false,true,{"id":59,"text":";","line":1,"pos":10,"extra":[1]}]]
ParseError: syntax error, unexpected end of file, expecting "("
["T_DOUBLE_COLON","UNKNOWN","|>"]
