--TEST--
CSV and ini files are read and written by PHP's rules
--FILE--
<?php
set_error_handler(function ($level, $message) { echo '[', trim($message), '] '; });
function show(...$values) { echo json_encode($values, JSON_PRESERVE_ZERO_FRACTION), "\n"; }
show(str_getcsv(' "a""b"c, d ,"e\"f",', escape: '\\'), str_getcsv('', escape: ''), str_getcsv("'a;\n';b", ';', "'"));
$file = new SplTempFileObject;
$file->setCsvControl(escape: '');
show($file->fputcsv(['a b', "two\nlines", 'q"', 1.5, null]), $file->fwrite("\r\nlast,\"open\n"));
foreach ([0, SplFileObject::DROP_NEW_LINE, SplFileObject::READ_CSV, 15] as $flags) {
    $file->setFlags($flags);
    show(iterator_to_array($file));
}
$file->setFlags(0);
show($file->seek(1), $file->key(), $file->current(), $file->fgets(), $file->key(), $file->seek(99), $file->valid());

const FOLDER = 'lib';
putenv('PLACE=here');
$ini = "\xef\xbb\xbf" . <<<'INI'
    top = on ; a comment
    [first]
    words = FOLDER and "quoted ; \"text\"" 'raw\'
    path = "${PLACE}/x" ${UNSET:-fallback}
    mask = E_ALL & ~(E_NOTICE | 1)
    list[] = 10
    list[key] = 1.50
    nothing = null
    [2]
    empty =
    INI;
foreach ([INI_SCANNER_NORMAL, INI_SCANNER_RAW, INI_SCANNER_TYPED] as $mode) show(parse_ini_string(strtr($ini, ["\n" => "\r\n"]), true, $mode));
foreach (["a=1\nb=c=d", 'yes=1', 'a="x', '[s', 'a=(1'] as $malformed) show(parse_ini_string($malformed));
show(get_meta_tags('data:,<META name="a.b" content=\'x y\'><meta content=z name=c/><meta name=d></head><meta name=e content=f>'));
ini_set('auto_detect_line_endings', '1');
show(file("data:,a\rb\nc\r"), file("data:,a\r\nb\rc"), fgetcsv(fopen("data:,a,b\rc", 'r'), escape: ''));
?>
--EXPECT--
[str_getcsv(): the $escape parameter must be provided as its default value will change] [["a\"bc"," d ","e\\\"f",""],[null],["a;\n","b"]]
[29,13]
[["\"a b\",\"two\n","lines\",\"q\"\"\",1.5,\n","\r\n","last,\"open\n"]]
[["\"a b\",\"two","lines\",\"q\"\"\",1.5,","","last,\"open"]]
[[["a b","two\nlines","q\"","1.5",""],[null],["last","open\n"]]]
[{"0":["a b","two\nlines","q\"","1.5",""],"2":["last","open\n"]}]
[null,1,"lines\",\"q\"\"\",1.5,\n","\r\n",2,null,false]
[{"top":"1","first":{"words":"lib andquoted ; \"text\"raw\\","path":"here\/xfallback","mask":"30710","list":{"0":"10","key":"1.50"},"nothing":""},"2":{"empty":""}}]
[{"top":"on","first":{"words":"FOLDER and \"quoted","path":"\"${PLACE}\/x\" ${UNSET:-fallback}","mask":"E_ALL & ~(E_NOTICE | 1)","list":{"0":"10","key":"1.50"},"nothing":"null"},"2":{"empty":""}}]
[{"top":true,"first":{"words":"lib andquoted ; \"text\"raw\\","path":"here\/xfallback","mask":30710,"list":{"0":10,"key":1.5},"nothing":null},"2":{"empty":""}}]
[syntax error, unexpected '=' in Unknown on line 2] [false]
[syntax error, unexpected BOOL_TRUE in Unknown on line 1] [false]
[syntax error, unexpected end of file, expecting TC_DOLLAR_CURLY or TC_QUOTED_STRING or '"' in Unknown on line 1] [false]
[syntax error, unexpected end of file, expecting ']' in Unknown on line 1] [false]
[syntax error, unexpected END_OF_LINE, expecting '^' or '|' or '&' or ')' in Unknown on line 1] [false]
[{"a_b":"x y","c":"z","d":""}]
[auto_detect_line_endings is deprecated] [["a\r","b\nc\r"],["a\r\n","b\rc"],["a","b"]]
