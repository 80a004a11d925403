--TEST--
The mb_ereg functions and their options
--FILE--
<?php
require __DIR__ . '/inspect.inc';
function match_groups(string $function, string $pattern, string $subject): array { return [$function($pattern, $subject, $groups), $groups]; }
print_calls('match_groups', ['mb_ereg', '(a)(x)?(b*)(ü)', 'aü'], ['mb_ereg', '(?<n>\h+)(x)(?<e>y?)', 'g1fx'], ['mb_eregi', '^Ü.$', "x\nü\n"], ['mb_ereg', 'z', 'a']);
print_calls('match_groups', ['mb_ereg', '', 'a'], ['mb_ereg', '(', 'a'], ['mb_ereg', '[a', 'a'], ['mb_ereg', 'a)', 'a)'], ['mb_ereg', '*a', 'a'], ['mb_ereg', "\xff", 'a'], ['mb_ereg', 'a', "\xff"]);
print_calls('match_groups', ['mb_ereg', 'x*', 'a'], ['mb_ereg', '\u00fc\x{e9}[[:alpha:]]\p{Hiragana}', 'üéñあ'], ['mb_ereg', '(?m:a.)b{,2}', "a\nbbb"], ['mb_ereg', '[\h&&[^a]]+', 'ab1']);
print_calls('mb_ereg_replace mb_eregi_replace',
    ['(Ä)(b)?', '<\2\1\0\3\\\\1\x>', 'äÄb'], ['', '-', 'ab'], ['b*', '-', 'abc'], ['(?<n>a)', '\k<n>\k<1>\k<z>\k\'n\'', 'a'], ['a', '', "\xff"], ['(', '', 'a']);
print_calls('mb_ereg_replace', ['^a$', 'x', "a\na"], ['^a$', 'x', "a\na", 'm'], ['a.', 'x', "a\n", ''], ['a b', 'x', 'AB', 'ix'], ['a*', 'x', 'baa', 'n'], ['a', 'x', 'a', 'e']);
print_calls('mb_ereg_replace_callback', ['(?<n>ä)(x)?', fn ($groups) => json_encode($groups), 'bä']);
print_calls('mb_ereg_match', ['ä', 'äb'], ['b', 'äb'], ['Ä', 'äb', 'i']);
print_calls('mb_split', ['\s+', " a\u{3000}b "], ['', 'ab'], [',', 'a,b,c', 2], ['x*', 'axb'], ['^', "a\nb"], [',', "\xff"], ['(', 'a'], ['.', "a\nb"]);
print_results(
    fn () => mb_ereg_search('a'),
    fn () => [mb_ereg_search_init('äb1 c22'), mb_ereg_search_getregs()],
    fn () => [mb_ereg_search_pos('(\w)(\d+)(x)?(y*)'), mb_ereg_search_getregs(), mb_ereg_search_getpos(), mb_ereg_search_regs(), mb_ereg_search(), mb_ereg_search_getregs(), mb_ereg_search_getpos()],
    fn () => [mb_ereg_search_setpos(-2), mb_ereg_search_pos('x*'), mb_ereg_search_getpos(), mb_ereg_search_pos(), mb_ereg_search_regs('(?<d>2)')],
    fn () => mb_ereg_search_setpos(99),
    fn () => [mb_ereg_search_init("\xff", 'a'), mb_ereg_search_getpos()],
    fn () => [mb_regex_set_options(), mb_regex_set_options('xi'), mb_regex_set_options('msz'), mb_regex_set_options('r'), mb_regex_set_options('pr')],
    fn () => [mb_regex_encoding(), mb_regex_encoding('sjis'), mb_regex_encoding(), mb_ereg_replace('\\\\', '/', "\x95\x5c\x5c"), mb_split("\x95\x5c", "a\x95\x5cb")],
    fn () => [mb_ereg_search_init("\x82\xa0a"), mb_ereg_search_pos('a'), mb_ereg_search_getpos()],
    fn () => mb_regex_encoding('missing'),
);
--EXPECT--
match_groups: [true, ["aü", "a", false, false, "ü"]] [true, [0 => "1fx", 1 => "1f", 2 => false, "n" => "1f", "e" => false]] [false, []] [false, []]
match_groups: ValueError: mb_ereg(): Argument #1 ($pattern) must not be empty [mb_ereg(): mbregex compile err: end pattern with unmatched parenthesis] [false, []] [mb_ereg(): mbregex compile err: premature end of char-class] [false, []] [mb_ereg(): mbregex compile err: unmatched close parenthesis] [false, []] [mb_ereg(): mbregex compile err: target of repeat operator is not specified] [false, []] [mb_ereg(): Pattern is not valid under UTF-8 encoding] [false, []] [false, []]
match_groups: [true, [false]] [true, ["üéñあ"]] [true, ["a\nbb"]] [true, ["b1"]]
mb_ereg_replace: "ä<bÄÄb\3\Ä\x>" "-a-b-" "-a--c-" "a\k<1>\k<z>a" NULL [mb_ereg_replace(): mbregex compile err: end pattern with unmatched parenthesis] false
mb_eregi_replace: "<ää\3\ä\x><bÄÄb\3\Ä\x>" "-a-b-" "-a--c-" "a\k<1>\k<z>a" NULL [mb_eregi_replace(): mbregex compile err: end pattern with unmatched parenthesis] false
mb_ereg_replace: "a\na" "x\nx" "a\n" "x" "bx" ValueError: Option "e" is not supported
mb_ereg_replace_callback: "b{"0":"\u00e4","1":"\u00e4","n":"\u00e4"}"
mb_ereg_match: true false true
mb_split: ["", "a", "b", ""] ["ab"] ["a", "b,c"] ["a", "b"] ["a\nb"] false [mb_split(): mbregex compile err: end pattern with unmatched parenthesis] false ["", "", "", ""]
Error: No string was provided
[true, false]
[[2, 2], ["b1", "b", "1", false, ""], 4, ["c22", "c", "22", false, ""], false, false, 8]
[true, [6, 0], 6, [6, 0], [0 => "2", 1 => "2", "d" => "2"]]
ValueError: mb_ereg_search_setpos(): Argument #1 ($offset) is out of range
[false, 1]
["pr", "pr", "ixr", "pz", "r"]
["UTF-8", true, "SJIS", "\225\/", ["a", "b"]]
[true, [2, 1], 3]
ValueError: mb_regex_encoding(): Argument #1 ($encoding) must be a valid encoding, "missing" given
