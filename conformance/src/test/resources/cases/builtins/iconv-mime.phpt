--TEST--
MIME header encoding and decoding
--FILE--
<?php
require __DIR__ . '/inspect.inc';
foreach ([
    'a =?UTF-8?Q?=C3=A9_b?= =?utf-8*de?b?w6k=?=  c', "=?UTF-8?Q?a?=\r\n\t=?UTF-8?Q?b?=\r\n  c\r\n d", 'x=?UTF-8?Q?a?=y', '=?UTF-8?Q?a?==?UTF-8?Q?b?=',
    "one\r\ntwo", '=?missing?Q?a?= b', '=?UTF-8?X?a?= b', '=?UTF-8?Q?a?x b', '=?UTF-8?Q?a', 'a = b =x =', '=?UTF-8?Q?=E9?= b', "\xe9 a", ' a  ', '=?UTF-8?Q?a?= ', '=?UTF-8?Q?a b?=',
] as $header) print_calls('iconv_mime_decode', [$header], [$header, ICONV_MIME_DECODE_STRICT], [$header, ICONV_MIME_DECODE_CONTINUE_ON_ERROR]);
print_calls('iconv_mime_decode', ['=?UTF-8?B?w6k=?=', 0, 'ISO-8859-1'], ['a', 0, 'missing'], ['=?UTF-8?Q?=E2=82=AC?=', 0, 'ISO-8859-1']);
print_calls('iconv_mime_decode_headers', ["A: 1\r\nB:  =?UTF-8?Q?=C3=A9?=\r\n x\r\nA:2\r\nno colon\r\nA: 3\r\n\r\nC: body"], ['']);
print_calls('iconv_mime_encode', ['Subject', 'é a_b?=(1)'], ['Subject', 'é a_b?=(1)', ['scheme' => 'q', 'output-charset' => 'ISO-8859-1']], ['S', "\xff"], ['S', 'a', ['input-charset' => 'missing']]);
foreach (['B', 'Q'] as $scheme) {
    foreach ([0, 24, 25, 26, 27, 28, 29, 30, 33, 34, 35, 40] as $length) {
        print_calls('iconv_mime_encode', ['Subject', 'aéb cd€ efghij', ['scheme' => $scheme, 'line-length' => $length, 'line-break-chars' => '|']]);
    }
}
ini_set('output_encoding', 'ISO-8859-1');
foreach (['mb_output_handler'] as $handler) {
    ob_start();
    ob_start($handler);
    echo 'é';
    ob_end_flush();
    echo bin2hex(ob_get_clean()), "\n";
}
--EXPECT--
iconv_mime_decode: "a é bé  c" "a é bé  c" "a é bé  c"
iconv_mime_decode: "abc d" "abc d" "abc d"
iconv_mime_decode: "xay" "x=?UTF-8?Q?a?=y" "xay"
iconv_mime_decode: "ab" "=?UTF-8?Q?a?==?UTF-8?Q?b?=" "ab"
iconv_mime_decode: "one" "one" "one"
iconv_mime_decode: [iconv_mime_decode(): Wrong encoding, conversion from "???" to "UTF-8" is not allowed] false [iconv_mime_decode(): Wrong encoding, conversion from "???" to "UTF-8" is not allowed] false "=?missing?Q?a?= b"
iconv_mime_decode: [iconv_mime_decode(): Malformed string] false [iconv_mime_decode(): Malformed string] false "=?UTF-8?X?a?= b"
iconv_mime_decode: [iconv_mime_decode(): Malformed string] false [iconv_mime_decode(): Malformed string] false "=?UTF-8?Q?a?x b"
iconv_mime_decode: [iconv_mime_decode(): Malformed string] false [iconv_mime_decode(): Malformed string] false ""
iconv_mime_decode: [iconv_mime_decode(): Malformed string] false [iconv_mime_decode(): Malformed string] false "a = b =x ="
iconv_mime_decode: [iconv_mime_decode(): Detected an incomplete multibyte character in input string] false [iconv_mime_decode(): Detected an incomplete multibyte character in input string] false "=?UTF-8?Q?=E9?= b"
iconv_mime_decode: [iconv_mime_decode(): Detected an illegal character in input string] false [iconv_mime_decode(): Detected an illegal character in input string] false " a"
iconv_mime_decode: " a" " a" " a"
iconv_mime_decode: "a" "a" "a"
iconv_mime_decode: "a b" "a b" "a b"
iconv_mime_decode: "\351" [iconv_mime_decode(): Wrong encoding, conversion from "???" to "missing" is not allowed] false [iconv_mime_decode(): Detected an illegal character in input string] false
iconv_mime_decode_headers: ["A" => ["1", "2", "3"], "B" => "éx"] []
iconv_mime_encode: "Subject: =?UTF-8?B?w6kgYV9iPz0oMSk=?=" "Subject: =?ISO-8859-1?Q?=E9=20a=5Fb=3F=3D(1)?=" [iconv_mime_encode(): Detected an illegal character in input string] false [iconv_mime_encode(): Wrong encoding, conversion from "missing" to "UTF-8" is not allowed] false
iconv_mime_encode: [iconv_mime_encode(): Buffer length exceeded] false
iconv_mime_encode: [iconv_mime_encode(): Buffer length exceeded] false
iconv_mime_encode: "Subject: | =?UTF-8?B?YcOpYiA=?=| =?UTF-8?B?Y2Tigqw=?=| =?UTF-8?B?IGVmZ2g=?=| =?UTF-8?B?aWo=?="
iconv_mime_encode: "Subject: | =?UTF-8?B?YcOpYiA=?=| =?UTF-8?B?Y2Tigqw=?=| =?UTF-8?B?IGVmZ2g=?=| =?UTF-8?B?aWo=?="
iconv_mime_encode: [iconv_mime_encode(): Buffer length exceeded] false
iconv_mime_encode: [iconv_mime_encode(): Buffer length exceeded] false
iconv_mime_encode: "Subject: =?UTF-8?B?YQ==?=| =?UTF-8?B?w6liIGNk?=| =?UTF-8?B?4oKsIGVmZ2g=?=| =?UTF-8?B?aWo=?="
iconv_mime_encode: "Subject: =?UTF-8?B?YQ==?=| =?UTF-8?B?w6liIGNk?=| =?UTF-8?B?4oKsIGVmZ2g=?=| =?UTF-8?B?aWo=?="
iconv_mime_encode: "Subject: =?UTF-8?B?YcOpYiA=?=| =?UTF-8?B?Y2TigqwgZWZnaGk=?=| =?UTF-8?B?ag==?="
iconv_mime_encode: "Subject: =?UTF-8?B?YcOpYiA=?=| =?UTF-8?B?Y2TigqwgZWZnaGk=?=| =?UTF-8?B?ag==?="
iconv_mime_encode: "Subject: =?UTF-8?B?YcOpYiA=?=| =?UTF-8?B?Y2TigqwgZWZnaGk=?=| =?UTF-8?B?ag==?="
iconv_mime_encode: "Subject: =?UTF-8?B?YcOpYiBjZA==?=| =?UTF-8?B?4oKsIGVmZ2hpag==?="
iconv_mime_encode: [iconv_mime_encode(): Buffer length exceeded] false
iconv_mime_encode: "Subject: | =?UTF-8?Q?a=C3=A9b=20?=| =?UTF-8?Q?cd=E2=82=AC?=| =?UTF-8?Q?=20efghij?="
iconv_mime_encode: "Subject: | =?UTF-8?Q?a=C3=A9b=20c?=| =?UTF-8?Q?d=E2=82=AC?=| =?UTF-8?Q?=20efghij?="
iconv_mime_encode: "Subject: =?UTF-8?Q?a?=| =?UTF-8?Q?=C3=A9b=20cd?=| =?UTF-8?Q?=E2=82=AC=20e?=| =?UTF-8?Q?fghij?="
iconv_mime_encode: "Subject: =?UTF-8?Q?a?=| =?UTF-8?Q?=C3=A9b=20cd?=| =?UTF-8?Q?=E2=82=AC=20ef?=| =?UTF-8?Q?ghij?="
iconv_mime_encode: "Subject: =?UTF-8?Q?a=C3=A9?=| =?UTF-8?Q?b=20cd=E2=82=AC?=| =?UTF-8?Q?=20efghij?="
iconv_mime_encode: "Subject: =?UTF-8?Q?a=C3=A9b?=| =?UTF-8?Q?=20cd=E2=82=AC?=| =?UTF-8?Q?=20efghij?="
iconv_mime_encode: "Subject: =?UTF-8?Q?a=C3=A9b?=| =?UTF-8?Q?=20cd=E2=82=AC=20?=| =?UTF-8?Q?efghij?="
iconv_mime_encode: "Subject: =?UTF-8?Q?a=C3=A9b=20c?=| =?UTF-8?Q?d=E2=82=AC=20efghij?="
iconv_mime_encode: "Subject: =?UTF-8?Q?a=C3=A9b=20cd?=| =?UTF-8?Q?=E2=82=AC=20efghij?="
iconv_mime_encode: "Subject: =?UTF-8?Q?a=C3=A9b=20cd?=| =?UTF-8?Q?=E2=82=AC=20efghij?="
iconv_mime_encode: "Subject: =?UTF-8?Q?a=C3=A9b=20cd?=| =?UTF-8?Q?=E2=82=AC=20efghij?="
e9
