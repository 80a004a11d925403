--TEST--
Wrapping, escaping, comparing and encoding text
--FILE--
<?php
require __DIR__ . '/show.inc';
t(fn() => [wordwrap("one three\nabcdefgh i", 5), wordwrap('ab abcdefgh', 3, '<>', true), chunk_split('abcde', 2, '|'), nl2br("a\n\r\n")]);
t(fn() => [addslashes("'\0\\"), stripslashes('\\0\\a\\'), addcslashes("a\n\1\xffz", "\0..\37z\xff"), stripcslashes('\x41\101\n\q\x'), quotemeta('1+1.')]);
t(fn() => [strip_tags('a < b<p x=">">c</p><!-- > --><?php echo "?>"; ?>d<BR/>', ['br']), str_word_count("-it's a-b 4u-", 2)]);
t(fn() => [levenshtein('kitten', 'sitting', 2, 3, 4), similar_text('World', 'Word', $percent), $percent]);
t(fn() => [soundex('Ashcraft'), soundex(''), metaphone('Knight Thumb laughs'), metaphone('Xerxes science', 4)]);
t(fn() => [strnatcmp('a10', 'a9'), strnatcmp('0.01', '0.1'), strnatcmp('007', '7'), strnatcasecmp('A 2', 'a10')]);
t(fn() => [version_compare('1.0rc1', '1.0'), version_compare('1.0-pl1', '1.0.1'), version_compare('1.10', '1.9', 'ge'), version_compare('1', '1.0')]);
t(fn() => [str_increment('Zz9'), str_decrement('Aa0'), str_decrement('10'), count_chars('abca', 1), str_rot13('Az!')]);
t(fn() => str_decrement('a'));
t(fn() => [quoted_printable_encode(str_repeat('é', 14) . " \r\n"), quoted_printable_decode("a= \r\nb=41=4"), convert_uuencode('abcd')]);
t(fn() => [base64_decode('Y Q=*='), base64_decode('YQ=', true), base64_decode('YQ', true), hex2bin('6g')]);
t(fn() => [setlocale(LC_NUMERIC, 'xx_XX', ['POSIX']), setlocale(LC_ALL, 'xx_XX'), localeconv()['decimal_point'], uniqid() !== uniqid()]);
--EXPECT--
["one\nthree\nabcdefgh\ni", "ab<>abc<>def<>gh", "ab|cd|e|", "a<br />\n\r<br />\n"]
["\'\0\\", "\000a", "a\n\001\377\z", "AA\nqx", "1\+1\."]
["a < bcd<BR/>", [1 => "it's", 6 => "a-b", 11 => "u"]]
[8, 4, 88.88888888888889]
["A226", "0000", "NFT0MLFS", "SRKS"]
[1, -1, 0, -1]
[-1, 1, true, -1]
["AAa0", "z9", "9", [97 => 2, 98 => 1, 99 => 1], "Nm!"]
ValueError: str_decrement(): Argument #1 ($string) "a" is out of decrement range
["=C3=A9=C3=A9=C3=A9=C3=A9=C3=A9=C3=A9=C3=A9=C3=A9=C3=A9=C3=A9=C3=A9=C3=A9=\r\n=C3=A9=C3=A9=20\r\n", "abA=4", "$86)C9```\n`\n"]
[hex2bin(): Input string must be hexadecimal string] ["a", false, "a", false]
["C", false, ".", true]
