--TEST--
Encodings that the JDK lacks, and kana conversion
--FILE--
<?php
require __DIR__ . '/inspect.inc';
foreach (['ISO-8859-10' => 'ŋā', 'ISO-8859-14' => 'ŵẃ', 'ArmSCII-8' => 'Հայ (a)', 'CP51932' => '日本①ｱ纊～¥é', 'HZ' => 'a~中文b', 'UUENCODE' => 'Cats'] as $encoding => $text) {
    $bytes = mb_convert_encoding($text, $encoding, 'UTF-8');
    print_results(fn () => [$bytes, mb_convert_encoding($bytes, 'UTF-8', $encoding)]);
}
print_calls('mb_convert_encoding', ["a~\nb~{VP~}~x", 'UTF-8', 'HZ'], ["\xa4\xff\xa4", 'UTF-8', 'CP51932']);
print_calls('iconv', ['UTF-8', 'ISO-8859-10', 'ŋ'], ['ISO-8859-14', 'UTF-8', "\xf0"]);
foreach (['KV', 'K', 'HV', 'H', 'k', 'h', 'c', 'C', 'a', 'A', 'r', 'R', 'n', 'N', 's', 'S', 'M', 'm', 'rR', 'kK', 'hH', 'HK', 'cC', 'aR', 'aA', 'kc', 'z'] as $mode) {
    print_calls('mb_convert_kana', ['ｶﾞﾊﾟｳﾞｱﾞｰ｡ ガパヴアヮヰー。　がぱあゝヽ a1!"\\~ａ１！＂＼～￥‾’”', $mode]);
}
print_results(fn () => mb_detect_encoding("caf\xe9 cr\xe8me", mb_list_encodings(), true));
--EXPECT--
["\277\340", "ŋā"]
["\360\272", "ŵẃ"]
["\320\263\333 \245a\244", "Հայ (a)"]
["\306\374\313\334\255\241\216\261\371\241\241\301\241\357?", "日本①ｱ纊～￥?"]
["a~~~{VPND~}b", "a~中文b"]
[mb_convert_encoding(): Handling Uuencode via mbstring is deprecated; use convert_uuencode/convert_uudecode instead] ["begin 0644 filename\n$0V%T<P``\n", "Cats"]
mb_convert_encoding: "ab中?" "??"
iconv: "\277" "ŵ"
mb_convert_kana: "ガパヴア゛ー。 ガパヴアヮヰー。　がぱあゝヽ a1!"\~ａ１！＂＼～￥‾’”"
mb_convert_kana: "カ゛ハ゜ウ゛ア゛ー。 ガパヴアヮヰー。　がぱあゝヽ a1!"\~ａ１！＂＼～￥‾’”"
mb_convert_kana: "がぱう゛あ゛ー。 ガパヴアヮヰー。　がぱあゝヽ a1!"\~ａ１！＂＼～￥‾’”"
mb_convert_kana: "か゛は゜う゛あ゛ー。 ガパヴアヮヰー。　がぱあゝヽ a1!"\~ａ１！＂＼～￥‾’”"
mb_convert_kana: "ｶﾞﾊﾟｳﾞｱﾞｰ｡ ｶﾞﾊﾟｳﾞｱﾜｲｰ｡　がぱあゝヽ a1!"\~ａ１！＂＼～￥‾’”"
mb_convert_kana: "ｶﾞﾊﾟｳﾞｱﾞｰ｡ ガパヴアヮヰｰ｡　ｶﾞﾊﾟｱゝヽ a1!"\~ａ１！＂＼～￥‾’”"
mb_convert_kana: "ｶﾞﾊﾟｳﾞｱﾞｰ｡ がぱヴあゎゐー。　がぱあゝゝ a1!"\~ａ１！＂＼～￥‾’”"
mb_convert_kana: "ｶﾞﾊﾟｳﾞｱﾞｰ｡ ガパヴアヮヰー。　ガパアヽヽ a1!"\~ａ１！＂＼～￥‾’”"
mb_convert_kana: "ｶﾞﾊﾟｳﾞｱﾞｰ｡ ガパヴアヮヰー。　がぱあゝヽ a1!"\~a1!＂＼～￥‾’”"
mb_convert_kana: "ｶﾞﾊﾟｳﾞｱﾞｰ｡ ガパヴアヮヰー。　がぱあゝヽ ａ１！"\~ａ１！＂＼～￥‾’”"
mb_convert_kana: "ｶﾞﾊﾟｳﾞｱﾞｰ｡ ガパヴアヮヰー。　がぱあゝヽ a1!"\~a１！＂＼～￥‾’”"
mb_convert_kana: "ｶﾞﾊﾟｳﾞｱﾞｰ｡ ガパヴアヮヰー。　がぱあゝヽ ａ1!"\~ａ１！＂＼～￥‾’”"
mb_convert_kana: "ｶﾞﾊﾟｳﾞｱﾞｰ｡ ガパヴアヮヰー。　がぱあゝヽ a1!"\~ａ1！＂＼～￥‾’”"
mb_convert_kana: "ｶﾞﾊﾟｳﾞｱﾞｰ｡ ガパヴアヮヰー。　がぱあゝヽ a１!"\~ａ１！＂＼～￥‾’”"
mb_convert_kana: "ｶﾞﾊﾟｳﾞｱﾞｰ｡ ガパヴアヮヰー。 がぱあゝヽ a1!"\~ａ１！＂＼～￥‾’”"
mb_convert_kana: "ｶﾞﾊﾟｳﾞｱﾞｰ｡　ガパヴアヮヰー。　がぱあゝヽ　a1!"\~ａ１！＂＼～￥‾’”"
mb_convert_kana: "ｶﾞﾊﾟｳﾞｱﾞｰ｡ ガパヴアヮヰー。　がぱあゝヽ a1!”￥￣ａ１！＂＼～￥￣’”"
mb_convert_kana: "ｶﾞﾊﾟｳﾞｱﾞｰ｡ ガパヴアヮヰー。　がぱあゝヽ a1!"\~ａ１！＂\～\~'""
mb_convert_kana: ValueError: mb_convert_kana(): Argument #2 ($mode) must not combine 'R' and 'r' flags
mb_convert_kana: ValueError: mb_convert_kana(): Argument #2 ($mode) must not combine 'K' and 'k' flags
mb_convert_kana: ValueError: mb_convert_kana(): Argument #2 ($mode) must not combine 'H' and 'h' flags
mb_convert_kana: ValueError: mb_convert_kana(): Argument #2 ($mode) must not combine 'H' and 'K' flags
mb_convert_kana: ValueError: mb_convert_kana(): Argument #2 ($mode) must not combine 'C' and 'c' flags
mb_convert_kana: ValueError: mb_convert_kana(): Argument #2 ($mode) must not combine 'R' and 'a' flags
mb_convert_kana: ValueError: mb_convert_kana(): Argument #2 ($mode) must not combine 'A' and 'a' flags
mb_convert_kana: ValueError: mb_convert_kana(): Argument #2 ($mode) must not combine 'k' and 'c' flags
mb_convert_kana: ValueError: mb_convert_kana(): Argument #2 ($mode) contains invalid flag: 'z'
"Windows-1252"
