--TEST--
finfo detects MIME types and encodings
--FILE--
<?php
require __DIR__ . '/inspect.inc';
$padding = str_repeat("\0", 300);
$finfo = new finfo(FILEINFO_MIME);
foreach ([
    '', 'a', 'ab', "é\n", "\xe9t\xe9", "a\x90b\x91", "\xff\xfea\0b\0", "a\0b", '[1]', '"a"', '{"a":1} x', "{\"a\":1}\n{\"a\":2}\n",
    "a,b,c\n1,\"2,\",3\n", "a,b,c\n1,2\n", '<?php echo 1;', 'x <?php echo 1;', "#!/usr/bin/env bash\nls", 'x <script>a</script>', '<p>a</p>',
    '<?xml version="1.0"?><a/>', "<?xml version=\"1.0\"?>\n<svg/>", '{\rtf1 a}', "BEGIN:VCARD\nx", 'GIF89a<?php', 'BM is text', 'ID3 is text', '%PDF-1.4',
    "\xff\xd8\xff\xe0\0\x10JFIF$padding", "RIFF\0\0\0\0WAVE$padding", "RIFF\0\0\0\0AVI $padding", "fLaC$padding", "\xff\xfb\x90\x64$padding",
    "\0\0\0\x18ftypisom$padding", "\0\0\0\x18ftypM4A $padding", "\0\0\0\x18ftypqt  $padding", "\0\0\0\x18ftypheic$padding", "\0\0\0\x18ftypavif$padding",
    "7z\xbc\xaf\x27\x1c$padding", "Rar!\x1a\x07\0$padding", "\0asm\1\0\0\0", gzencode('text'),
] as $content) {
    echo $finfo->buffer($content), "\n";
}
enter_temporary_directory();
file_put_contents('script', '<?php echo "é";');
$stream = fopen('script', 'r');
fseek($stream, 3);
$procedural = finfo_open(FILEINFO_MIME_TYPE);
print_results(
    fn() => [$finfo->file('script'), $finfo->file('script', FILEINFO_MIME_TYPE), $finfo->file('.'), $finfo->file('missing')],
    fn() => [$finfo->set_flags(FILEINFO_MIME_ENCODING), $finfo->file('script')],
    fn() => [finfo_file($procedural, 'script'), finfo_set_flags($procedural, FILEINFO_MIME), finfo_buffer($procedural, '{}'), finfo_close($procedural)],
    fn() => [mime_content_type('script'), mime_content_type($stream), ftell($stream)],
    fn() => finfo_file($procedural, ''), fn() => mime_content_type(1), fn() => serialize($finfo),
);
--EXPECT--
application/x-empty; charset=binary
application/octet-stream; charset=binary
text/plain; charset=us-ascii
text/plain; charset=utf-8
text/plain; charset=iso-8859-1
text/plain; charset=unknown-8bit
text/plain; charset=utf-16le
application/octet-stream; charset=binary
application/json; charset=us-ascii
text/plain; charset=us-ascii
text/plain; charset=us-ascii
application/x-ndjson; charset=us-ascii
text/csv; charset=us-ascii
text/plain; charset=us-ascii
text/x-php; charset=us-ascii
text/plain; charset=us-ascii
text/x-shellscript; charset=us-ascii
text/html; charset=us-ascii
text/plain; charset=us-ascii
text/xml; charset=us-ascii
image/svg+xml; charset=us-ascii
text/rtf; charset=us-ascii
text/vcard; charset=us-ascii
image/gif; charset=us-ascii
text/plain; charset=us-ascii
text/plain; charset=us-ascii
application/pdf; charset=us-ascii
image/jpeg; charset=binary
audio/x-wav; charset=binary
video/x-msvideo; charset=binary
audio/flac; charset=binary
audio/mpeg; charset=binary
video/mp4; charset=binary
audio/x-m4a; charset=binary
video/quicktime; charset=binary
image/heic; charset=binary
image/avif; charset=binary
application/x-7z-compressed; charset=binary
application/vnd.rar; charset=binary
application/wasm; charset=binary
application/gzip; charset=binary
[finfo::file(missing): Failed to open stream: No such file or directory] ["text/x-php; charset=utf-8", "text/x-php", "directory", false]
[true, "utf-8"]
[Function finfo_close() is deprecated since 8.5, as finfo objects are freed automatically] ["text/x-php", true, "application/json; charset=us-ascii", true]
["text/x-php", "text/x-php", 3]
ValueError: finfo_file(): Argument #2 ($filename) must not be empty
TypeError: mime_content_type(): Argument #1 ($filename) must be of type resource|string, int given
Exception: Serialization of 'finfo' is not allowed
