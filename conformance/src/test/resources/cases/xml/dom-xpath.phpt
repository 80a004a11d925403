--TEST--
DOMXPath returns node-sets in document order, and calls registered functions
--FILE--
<?php
$document = new DOMDocument;
$document->loadXML('<r xmlns:p="urn:p"><a n="1">é<b n="2"/></a><!--c--><p:a n="3"><a n="4">x</a></p:a><?t d?></r>');
$xpath = new DOMXPath($document);
$xpath->registerNamespace('q', 'urn:p');
$xpath->registerNamespace('php', 'http://php.net/xpath');
$xpath->registerNamespace('my', 'urn:my');
$xpath->registerPhpFunctions(['strtoupper', 'size' => fn (array $nodes) => count($nodes)]);
$xpath->registerPhpFunctionNS('urn:my', 'last', fn (array $nodes) => end($nodes));
foreach (['.', 'a', '//@n', '//b | //a', '//q:a/a', '//p:*', '//b/ancestor::*', '(//a)[last()]', '//a[2]', '//b/following::*',
    '//*[@n=4]/preceding::*', '//*[@n=4]/ancestor::*[1]', '//comment() | //processing-instruction("t")', '/r/node()', 'my:last(//a)',
    '//a/descendant-or-self::*/@n', 'count(//*)', 'sum(//@n) div 4', 'string-length(a)', 'substring(., 2)', 'name(//q:a)',
    'boolean(//c)', 'count(namespace::*)', 'php:functionString("strtoupper", //a[@n=4])', 'php:function("size", //a)',
    'string(1 div 3)', 'concat(1000000 * 1000000 * 1000000, " ", 0.0000001, " ", 1 div 0, " ", -0.5, " ", 12345678.9)',
    'number(" 12 ")', 'string(/)', '//a[. = "x"]/@n > 3',
    DOMXPath::quote('a"b\'c')] as $expression) {
    $result = $xpath->evaluate($expression);
    $paths = $result instanceof DOMNodeList ? array_map(fn ($node) => $node->getNodePath(), iterator_to_array($result)) : $result;
    echo $expression, ' => ', json_encode($paths, JSON_UNESCAPED_SLASHES), "\n";
}
set_error_handler(function ($level, $message) { echo $message, "\n"; });
foreach (['a[', 'x:a', 'missing()', '$v', 'count()', 'document("file.xml")', 'php:function("strrev", "a")'] as $expression) {
    try { var_dump($xpath->query($expression)); } catch (Error $e) { echo $e->getMessage(), "\n"; }
}
--EXPECT--
. => ["/r"]
a => ["/r/a"]
//@n => ["/r/a/@n","/r/a/b/@n","/r/p:a/@n","/r/p:a/a/@n"]
//b | //a => ["/r/a","/r/a/b","/r/p:a/a"]
//q:a/a => ["/r/p:a/a"]
//p:* => ["/r/p:a"]
//b/ancestor::* => ["/r","/r/a"]
(//a)[last()] => ["/r/p:a/a"]
//a[2] => []
//b/following::* => ["/r/p:a","/r/p:a/a"]
//*[@n=4]/preceding::* => ["/r/a","/r/a/b"]
//*[@n=4]/ancestor::*[1] => ["/r/p:a"]
//comment() | //processing-instruction("t") => ["/r/comment()","/r/processing-instruction('t')"]
/r/node() => ["/r/a","/r/comment()","/r/p:a","/r/processing-instruction('t')"]
my:last(//a) => ["/r/p:a/a"]
//a/descendant-or-self::*/@n => ["/r/a/@n","/r/a/b/@n","/r/p:a/a/@n"]
count(//*) => 5
sum(//@n) div 4 => 2.5
string-length(a) => 1
substring(., 2) => "x"
name(//q:a) => "p:a"
boolean(//c) => false
count(namespace::*) => 2
php:functionString("strtoupper", //a[@n=4]) => "X"
php:function("size", //a) => "2"
string(1 div 3) => "0.333333333333333"
concat(1000000 * 1000000 * 1000000, " ", 0.0000001, " ", 1 div 0, " ", -0.5, " ", 12345678.9) => "1e+18 1e-07 Infinity -0.5 12345678.9"
number(" 12 ") => 12
string(/) => "\u00e9x"
//a[. = "x"]/@n > 3 => true
concat('a"b',"'c") => "a\"b'c"
DOMXPath::query(): Invalid expression
bool(false)
DOMXPath::query(): Undefined namespace prefix: x
bool(false)
DOMXPath::query(): Unregistered function: missing
bool(false)
DOMXPath::query(): Undefined variable: v
bool(false)
DOMXPath::query(): Invalid number of arguments
bool(false)
DOMXPath::query(): Unregistered function: document
bool(false)
No callback handler "strrev" registered
