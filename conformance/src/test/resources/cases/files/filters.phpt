--TEST--
Filters change what streams read and write, and zlib round-trips
--FILE--
<?php
set_error_handler(function ($level, $message) { echo "[$message] "; });
function show(...$values) { echo json_encode($values), "\n"; }
class Reverse extends php_user_filter {
    private string $held = '';
    public function filter($in, $out, &$consumed, bool $closing): int {
        while ($bucket = stream_bucket_make_writeable($in)) {
            $this->held .= $bucket->data;
            $consumed += $bucket->datalen;
        }
        if (!$closing) return PSFS_FEED_ME;
        stream_bucket_append($out, stream_bucket_new($this->stream, strrev($this->held) . $this->params));
        return PSFS_PASS_ON;
    }
    public function onClose(): void { echo "($this->filtername closed) "; }
}
show(stream_filter_register('reverse.*', Reverse::class), stream_filter_register('reverse.*', Reverse::class));
show(file_get_contents('php://filter/read=string.toupper|reverse.all|convert.base64-encode/resource=data:,abcd'));
$output = fopen('php://output', 'w');
$filter = stream_filter_append($output, 'reverse.a.b', STREAM_FILTER_WRITE, '!');
show(fwrite($output, 'ab'), fwrite($output, 'cd'), stream_filter_remove($filter), fwrite($output, 'ef'), stream_filter_append($output, 'none'));
stream_filter_append($output, 'convert.quoted-printable-encode', params: ['line-length' => 8, 'line-break-chars' => "\n"]);
show(fwrite($output, "caf\xe9=\nabcdefghij"));
show(file_get_contents('php://filter/dechunk|string.rot13/resource=data:,2%0D%0Aab%0D%0A1%0D%0Ac%0D%0A0%0D%0A'));
show(file_get_contents('php://filter/convert.base64-decode/resource=data:,a=b'));

$text = str_repeat("a line of text\n", 5000);
show(bin2hex(gzencode('', 9)), bin2hex(gzcompress('abc', 0)), gzinflate(gzdeflate($text)) === $text, gzdecode(gzencode($text)) === $text);
show(zlib_decode(gzdeflate('a')), zlib_decode(gzcompress('b')), zlib_decode(gzencode('c')), gzuncompress('junk'), gzdecode(substr(gzencode('d'), 0, -5)));
show(gzinflate(gzdeflate($text), 10));
[$deflate, $inflate] = [deflate_init(ZLIB_ENCODING_GZIP), inflate_init(ZLIB_ENCODING_GZIP)];
$bytes = str_split(deflate_add($deflate, 'first ') . deflate_add($deflate, 'second', ZLIB_FINISH));
show(implode(array_map(fn($byte) => inflate_add($inflate, $byte), $bytes)), inflate_get_status($inflate));
$path = tempnam(sys_get_temp_dir(), 'zlib');
show(file_put_contents("compress.zlib://$path", $text), gzwrite(gzopen($path, 'a'), 'more'), count(gzfile($path)));
$file = gzopen($path, 'r');
show(gzgets($file), gzseek($file, 74_995), gzread($file, 99), gzeof($file), gzrewind($file), gzgetc($file));
show(file_put_contents("php://filter/zlib.deflate/resource=$path", $text), file_get_contents("php://filter/zlib.inflate/resource=$path") === $text);
unlink($path);
$output = fopen('php://memory', 'w+');
stream_filter_append($output, 'convert.iconv.utf-8/utf-16le', STREAM_FILTER_WRITE);
show(fwrite($output, "a\xe2\x82"), fwrite($output, "\xac"), bin2hex(stream_get_contents($output, offset: 0)));
?>
--EXPECT--
[true,false]
(reverse.all closed) ["RENCQQ=="]
dcba!(reverse.a.b closed) ef[stream_filter_append(): Unable to locate filter "none"] [2,2,true,2,false]
caf=E9=
=3D
abcdefg=
hij[16]
["nop"]
[file_get_contents(): Stream filter (convert.base64-decode): invalid byte sequence] [""]
["1f8b080000000000020303000000000000000000","7801010300fcff616263024d0127",true,true]
[gzuncompress(): data error] [gzdecode(): data error] ["a","b","c",false,false]
[gzinflate(): insufficient memory] [false]
["first second",1]
[75000,4,5001]
["a line of text\n",0,"text\nmore",true,true,"a"]
[75000,true]
[3,1,"6100ac20"]
