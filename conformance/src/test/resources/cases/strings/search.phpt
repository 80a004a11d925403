--TEST--
Searching, slicing, replacing and splitting strings
--FILE--
<?php
require __DIR__ . '/show.inc';
t(fn() => [strpos('abab', 'b', -2), stripos('aBab', 'b'), strrpos('abab', 'ab', -3), strripos('aBaB', 'b', 2), strpos('a', '', 1)]);
t(fn() => strpos('a', 'a', 2));
t(fn() => [strstr('a@b', '@', true), stristr('aXb', 'x'), strrchr('a/b/c', '/x'), strpbrk('abc', 'cb'), substr_count('aaaa', 'aa', 1)]);
t(fn() => [strspn('112a', '12', 1), strcspn("a\0b", ''), substr_compare('xAb', 'aB', -2, 2, true)]);
t(fn() => [substr('abc', -5, 2), substr('abc', 3), substr('abc', 1, -5), substr_replace(['abc', 'k' => 'def'], ['X'], [1], 1)]);
t(fn() => [str_replace(['a', 'b'], ['b'], ['k' => 'aabc'], $count), $count, str_ireplace('É', 'x', 'éÉ')]);
t(fn() => [strtr('hi all', ['hi' => 'all', 'all' => 'hi', 'h' => '?', '' => 'x']), strtr('abc', 'abz', 'xy')]);
t(fn() => strtr('10 7 100', array_map(fn($n) => "<$n>", range(0, 20))));
t(fn() => [explode(',', 'a,b,,c', 2), explode(',', 'a,b,,c', -2), explode(',', ''), implode([1, 2.5, true, null]), str_split('abcde', 2)]);
t(fn() => implode('a'));
t(fn() => [strtok(' a,b  c', ' ,'), strtok(','), strtok(' '), strtok(' ')]);
t(fn() => [trim("\0 a\v"), ltrim('abcd', 'a..c'), rtrim('a..', 'z..a'), str_pad('a', 6, 'xy', STR_PAD_BOTH), ucwords('o-b c', '-')]);
t(fn() => [basename('/a/b.c//', '.c'), dirname('/a//b/', 1), dirname('a/b', 5), dirname('/a', 2), pathinfo('a/.b.'), pathinfo('a', PATHINFO_EXTENSION)]);
t(fn() => [ord('ab'), chr(321), ctype_digit(''), ctype_digit(1000), ctype_punct('!~'), ctype_space("\v\r")]);
--EXPECT--
[3, 1, 0, 3, 1]
ValueError: strpos(): Argument #3 ($offset) must be contained in argument #1 ($haystack)
["a", "Xb", "/c", "bc", 1]
[2, 3, 0]
["ab", "", "", [0 => "aXc", "k" => "ef"]]
[["k" => "c"], 5, "éx"]
[strtr(): Ignoring replacement of empty string] ["all hi", "xyc"]
"<10> <7> <10><0>"
[["a", "b,,c"], ["a", "b"], [""], "12.51", ["ab", "cd", "e"]]
TypeError: implode(): If argument #1 ($separator) is of type string, argument #2 ($array) must be of type array, null given
["a", "b  c", false, false]
[rtrim(): Invalid '..'-range, '..'-range needs to be incrementing] ["a", "d", "", "xyaxyx", "O-B c"]
["b", "/a", ".", "/", ["dirname" => "a", "basename" => ".b.", "extension" => "", "filename" => ".b"], ""]
[ord(): Providing a string that is not one byte long is deprecated. Use ord($str[0]) instead] [chr(): Providing a value not in-between 0 and 255 is deprecated, this is because a byte value must be in the [0, 255] interval. The value used will be constrained using % 256] [ctype_digit(): Argument of type int will be interpreted as string in the future] [97, "A", false, true, true, true]
