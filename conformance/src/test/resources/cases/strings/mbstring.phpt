--TEST--
mbstring, iconv, Normalizer and the grapheme functions
--FILE--
<?php
require __DIR__ . '/show.inc';
t(fn() => [mb_strlen("aé\xe2\x82😀"), mb_substr("aé\xff日", -3), mb_strcut('aé日', 2, 4), mb_str_split('aé日', 2), mb_str_pad('é', 4, '日x', STR_PAD_BOTH), mb_trim("\u{3000}é ")]);
t(fn() => [mb_strpos('éaéa', 'a', 2), mb_strripos('éÉéÉ', 'é', -2), mb_stristr('aÉb', 'é'), mb_substr_count('ééé', 'éé'), mb_ord('€'), mb_chr(0xD800)]);
t(fn() => array_map(fn($mode) => mb_convert_case("ǆß o'ΑΣ İ ﬁ", $mode), range(0, 7)));
t(fn() => [mb_strwidth('a日😀'), mb_strimwidth('日本語です', 1, 6, '…'), mb_ucfirst('élan')]);
t(fn() => array_map(fn($to) => bin2hex(mb_convert_encoding('é€日', $to)), ['latin1', 'cp1252', 'UTF-16LE', 'UCS-4', 'SJIS', 'UTF-7', 'JIS']));
t(fn() => [mb_convert_encoding('é日', 'HTML-ENTITIES'), mb_convert_encoding(["\xe9" => ["\xe9", 1]], 'UTF-8', 'UTF-8,ISO-8859-1')]);
t(fn() => [mb_substitute_character('entity'), mb_convert_encoding("é\xff", 'ASCII'), mb_substitute_character(0x2a), mb_scrub("a\xff")]);
t(fn() => [mb_detect_encoding('a'), mb_detect_encoding('é😀', 'Windows-1252,UTF-8'), mb_detect_encoding("\xe9", null, true), mb_check_encoding(['a', "\xc0\x80"])]);
t(fn() => [mb_encode_numericentity('aé', [0x80, 0xffff, 0, 0xffff], hex: true), mb_decode_numericentity('&#233&#65;', [0x80, 0xffff, 0, 0xffff]), mb_split('\s+', "a\u{a0} b")]);
t(fn() => [$header = mb_encode_mimeheader('Subject: to ' . str_repeat('é1', 20), 'UTF-8', 'Q'), mb_decode_mimeheader($header)]);
t(function () { $list = ['a' => ["\xe9"]]; $copy = $list; return [mb_convert_variables('UTF-8', 'UTF-8,latin1', $list), $list, $copy]; });
t(fn() => mb_strlen('a', 'none'));
t(fn() => [iconv('UTF-8', 'ASCII//TRANSLIT', 'é€…'), iconv('UTF-8', 'latin1//IGNORE', 'é€'), iconv('UTF-8', 'ASCII', 'é'), iconv_strlen("\xc3"), iconv_substr('aé€', -2, 1)]);
t(fn() => [Normalizer::normalize("e\u{301}"), normalizer_normalize('ﬁ', Normalizer::NFKD), Normalizer::isNormalized('é', Normalizer::NFD)]);
t(fn() => [grapheme_strlen("e\u{301}\r\n🇳🇴"), grapheme_substr("ae\u{301}b", 1, 1), grapheme_stripos("aE\u{301}", 'é'), grapheme_extract("e\u{301}ab", 4, GRAPHEME_EXTR_MAXBYTES)]);
--EXPECT--
[4, "é?日", "é", ["aé", "日"], "日é日x", "é"]
[3, 2, "Éb", 1, 8364, false]
["ǄSS O'ΑΣ İ FI", "ǆß o'ας i̇ ﬁ", "ǅß O'ας İ Fi", "ǆss o'ασ i̇ fi", "Ǆß O'ΑΣ İ ﬁ", "ǆß o'ασ i ﬁ", "ǅß O'ασ İ ﬁ", "ǆß o'ασ İ ﬁ"]
[5, "本語…", "Élan"]
["e93f3f", "e9803f", "e900ac20e565", "000000e9000020ac000065e5", "3f3f93fa", "2b414f6b677247586c2d", "1b2428442b311b28423f1b2442467c1b2842"]
[mb_convert_encoding(): Handling HTML entities via mbstring is deprecated; use htmlspecialchars, htmlentities, or mb_encode_numericentity/mb_decode_numericentity instead] ["&eacute;&#26085;", ["é" => ["é", 1]]]
[true, "&#xE9;?", true, "a*"]
["ASCII", "UTF-8", false, false]
["a&#xE9;", "é&#65;", ["a", "b"]]
["Subject: to =?UTF-8?Q?=C3=A9=31=C3=A9=31=C3=A9=31=C3=A9=31=C3=A9=31=C3=A9?=\r\n =?UTF-8?Q?=31=C3=A9=31=C3=A9=31=C3=A9=31=C3=A9=31=C3=A9=31=C3=A9=31=C3=A9?=\r\n =?UTF-8?Q?=31=C3=A9=31=C3=A9=31=C3=A9=31=C3=A9=31=C3=A9=31=C3=A9=31=C3=A9?=\r\n =?UTF-8?Q?=31?=", "Subject: to é1é1é1é1é1é1é1é1é1é1é1é1é1é1é1é1é1é1é1é1"]
["ISO-8859-1", ["a" => ["é"]], ["a" => ["\351"]]]
ValueError: mb_strlen(): Argument #2 ($encoding) must be a valid encoding, "none" given
[iconv(): Detected an illegal character in input string] [iconv_strlen(): Detected an incomplete multibyte character in input string] ["'eEUR...", "\351", false, false, "é"]
["é", "fi", false]
[3, "é", 1, "éa"]
