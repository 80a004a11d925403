--TEST--
String, multibyte, iconv and grapheme functions
--FILE--
<?php
require __DIR__ . '/inspect.inc';
print_calls('lcfirst chop base64_encode utf8_encode', ["ABC \n"], ["\xe9"], ['']);
print_calls('str_starts_with str_ends_with strchr', ['abcab', 'ab'], ['abc', 'bc'], ['abc', ''], ['', 'a']);
print_calls('join', [', ', [1, 2.5, true]], [['a', 'b']], [',']);
print_calls('vprintf', ['%2$s-%1$03d ', [7, 'x']], ['%s %s', [1]]);
print_calls('convert_uudecode', [convert_uuencode('round trip')], ['!']);
print_results(fn () => [strcoll('a', 'B') > 0, strcoll('a', 'a')]);
print_calls('mb_strtoupper mb_strtolower mb_lcfirst mb_ltrim mb_rtrim', ['Ärger ß ΟΔΟΣ'], ["\u{3000}é\u{a0}"], ["\xff"]);
print_calls('mb_strrpos mb_stripos mb_strstr mb_strrchr mb_strrichr iconv_strpos iconv_strrpos', ['äÖxöÖy', 'Ö'], ['äÖx', 'ö'], ['abc', '']);
print_calls('grapheme_strpos grapheme_strrpos grapheme_strripos grapheme_strstr grapheme_stristr', ["aE\u{301}bée\u{301}", 'é'], ["e\u{301}", 'e'], ['abc', 'B']);
print_calls('grapheme_str_split', ["e\u{301}🇩🇪\r\n"], ['abcde', 2], ['a', 0]);
print_calls('normalizer_is_normalized', ['é'], ["e\u{301}"], ["e\u{301}", Normalizer::FORM_D]);
print_calls('mb_encoding_aliases mb_preferred_mime_name', ['sjis'], ['UTF-16'], ['missing']);
print_results(
    fn () => [mb_parse_str('a[]=%C3%A9&b=1', $fields), $fields],
    fn () => [mb_language(), mb_language('ja'), mb_language(), mb_get_info('mail_charset')],
    fn () => mb_language('missing'),
    fn () => [mb_internal_encoding(), mb_internal_encoding('latin1'), mb_strlen('é'), mb_internal_encoding('UTF-8')],
    fn () => [mb_http_output(), mb_http_output('pass'), mb_http_output(), mb_http_input(), mb_http_input('L')],
    fn () => [mb_detect_order(), mb_detect_order('UTF-8, latin1'), mb_detect_order(), mb_detect_encoding("\xe9")],
    fn () => array_values(array_intersect(mb_list_encodings(), ['UTF-8', 'ASCII', 'EUC-JP'])),
    fn () => [iconv_get_encoding(), iconv_set_encoding('internal_encoding', 'ISO-8859-1'), iconv_strlen('é'), iconv_get_encoding('missing')],
);
--EXPECT--
lcfirst: "aBC \n" "\351" ""
chop: "ABC" "\351" ""
base64_encode: "QUJDIAo=" "6Q==" ""
utf8_encode: [Function utf8_encode() is deprecated since 8.2, visit the php.net documentation for various alternatives] "ABC \n" [Function utf8_encode() is deprecated since 8.2, visit the php.net documentation for various alternatives] "é" [Function utf8_encode() is deprecated since 8.2, visit the php.net documentation for various alternatives] ""
str_starts_with: true false true false
str_ends_with: true true true false
strchr: "abcab" "bc" "abc" false
join: "1, 2.5, 1" "ab" TypeError: join(): If argument #1 ($separator) is of type string, argument #2 ($array) must be of type array, null given
vprintf: x-007 6 ValueError: The arguments array must contain 2 items, 1 given
convert_uudecode: "round trip" [convert_uudecode(): Argument #1 ($data) is not a valid uuencoded string] false
[true, 0]
mb_strtoupper: "ÄRGER SS ΟΔΟΣ" "　É " "?"
mb_strtolower: "ärger ß οδος" "　é " "?"
mb_lcfirst: "ärger ß ΟΔΟΣ" "　é " "\377"
mb_ltrim: "Ärger ß ΟΔΟΣ" "é " "\377"
mb_rtrim: "Ärger ß ΟΔΟΣ" "　é" "\377"
mb_strrpos: 4 false 3
mb_stripos: 1 1 0
mb_strstr: "ÖxöÖy" false "abc"
mb_strrchr: "Öy" false ""
mb_strrichr: "Öy" "Öx" ""
iconv_strpos: 1 false false
iconv_strrpos: 4 false false
grapheme_strpos: 3 false false
grapheme_strrpos: 4 false false
grapheme_strripos: 4 false 1
grapheme_strstr: "éé" false false
grapheme_stristr: "Ébéé" false "bc"
grapheme_str_split: ["é", "🇩🇪", "\r\n"] ["ab", "cd", "e"] ValueError: grapheme_str_split(): Argument #2 ($length) must be greater than 0 and less than or equal to 1073741823
normalizer_is_normalized: true false true
mb_encoding_aliases: ["x-sjis", "SHIFT-JIS"] ["utf16"] ValueError: mb_encoding_aliases(): Argument #1 ($encoding) must be a valid encoding, "missing" given
mb_preferred_mime_name: "Shift_JIS" "UTF-16" ValueError: mb_preferred_mime_name(): Argument #1 ($encoding) must be a valid encoding, "missing" given
[true, ["a" => ["é"], "b" => "1"]]
["neutral", true, "Japanese", "ISO-2022-JP"]
ValueError: mb_language(): Argument #1 ($language) must be a valid language, "missing" given
["UTF-8", true, 2, true]
["UTF-8", true, "pass", "UTF-8", "UTF-8"]
[["ASCII", "UTF-8"], true, ["UTF-8", "ISO-8859-1"], "ISO-8859-1"]
["UTF-8", "ASCII", "EUC-JP"]
[iconv_set_encoding(): Use of iconv.internal_encoding is deprecated] [["input_encoding" => "UTF-8", "output_encoding" => "UTF-8", "internal_encoding" => "UTF-8"], true, 2, false]
