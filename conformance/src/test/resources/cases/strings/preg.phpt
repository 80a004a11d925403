--TEST--
The preg functions: flags, empty matches, references and errors
--FILE--
<?php
require __DIR__ . '/show.inc';
t(fn() => [preg_match('/(?<x>a)?(b)(c)?/', 'b', $m), $m, preg_match('/(?<x>a)?(b)(c)?/', 'ab', $m, PREG_OFFSET_CAPTURE | PREG_UNMATCHED_AS_NULL), $m]);
t(fn() => [preg_match('/(?J)(?<n>a)|(?<n>b)(*:two)/', 'b', $m), $m, preg_match('/a/', 'ab', $m, 0, -1), $m]);
t(fn() => [preg_match_all('/(?<v>a)|b*/', 'abc', $m), $m, preg_match_all('{(a)|b}', 'ab', $m, PREG_SET_ORDER), $m]);
t(fn() => [preg_split('//u', 'aé'), preg_split('/(,)/', 'a,,b,c', 3, PREG_SPLIT_NO_EMPTY | PREG_SPLIT_DELIM_CAPTURE | PREG_SPLIT_OFFSET_CAPTURE)]);
t(fn() => [preg_replace('/(a)(x)?/', '${1}0\2$9\$1\\\\', 'aa', 1, $count), $count, preg_replace(['/a/', '/b/'], ['b'], ['k' => 'ac'])]);
t(fn() => [preg_filter('/\d/', '#', ['a', 1]), preg_grep('/\d/', ['a', 1], PREG_GREP_INVERT), preg_quote("a.#/\0", '/')]);
t(fn() => preg_replace_callback('/\w+/', fn($m) => preg_replace('/o/', '0', $m[0]) . preg_match('/x/', 'x'), 'one two'));
t(fn() => [preg_replace_callback_array(['/a/' => fn() => 'b', '/b/' => 'count'], ['ab'], -1, $count), $count]);
t(fn() => preg_replace_callback('/a/', fn() => new stdClass, 'a'));
foreach (['', 'abc', '/a', '(a', '/a/k', '/(/'] as $pattern) t(fn() => preg_match($pattern, ''));
t(fn() => [preg_match('/./u', "\xff"), preg_last_error_msg(), preg_match('/./u', 'é', $m, 0, 1), preg_last_error(), preg_match('/./', 'a'), preg_last_error()]);
t(fn() => [preg_match('/(?:\D+|<\d+>)*[!?]/', 'several words without an end mark'), preg_last_error_msg()]);
t(function () { for ($i = $found = 0; $i < 5000; $i++) $found += preg_match("/^$i$/", "$i"); return $found; });
--EXPECT--
[1, [0 => "b", "x" => "", 1 => "", 2 => "b"], 1, [0 => ["ab", 0], "x" => ["a", 0], 1 => ["a", 0], 2 => ["b", 1], 3 => [NULL, -1]]]
[1, [0 => "b", "n" => "b", 1 => "", 2 => "b", "MARK" => "two"], 0, []]
[4, [0 => ["a", "b", "", ""], "v" => ["a", "", "", ""], 1 => ["a", "", "", ""]], 2, [["a", "a"], ["b"]]]
[["", "a", "é", ""], [["a", 0], [",", 1], [",", 2], ["b", 3], [",", 4], ["c", 5]]]
["a0$1\a", 1, ["k" => "c"]]
[[1 => "#"], ["a"], "a\.\#\/\000"]
"0ne1 tw01"
[["11"], 3]
Error: Object of class stdClass could not be converted to string
[preg_match(): Empty regular expression] false
[preg_match(): Delimiter must not be alphanumeric, backslash, or NUL byte] false
[preg_match(): No ending delimiter '/' found] false
[preg_match(): No ending matching delimiter ')' found] false
[preg_match(): Unknown modifier 'k'] false
[preg_match(): Compilation failed: missing closing parenthesis at offset 1] false
[false, "Malformed UTF-8 characters, possibly incorrectly encoded", false, 5, 1, 0]
[false, "Backtrack limit exhausted"]
5000
