--TEST--
mail() pipes the message to sendmail_path, and keeps line breaks out of headers
--INI--
sendmail_path=cat -v
--FILE--
<?php
var_dump(mail("a@example.org\r\nBcc: b@example.org", "Folded\r\n subject\n", 'Body', "From: c@example.org\r\n"));
var_dump(mail('a@example.org', 'List', "One\nTwo", ['Cc' => 'c@example.org', 'X-Tag' => ['1', '2']]));
foreach ([["X" => "a\r\nBcc: b"], ["X" => "a\nb"], ["X" => "a\rb"], ["X" => "a\0"], ['X Y' => 'a'], ['To' => 'a'], ['From' => ['a']], ['X' => 1], ['X' => [1]], ['X' => ['k' => 'a']], [5 => 'a'], "A: b\r\n\r\nBody", "\nA: b"] as $headers) {
    try {
        var_dump(mail('a@example.org', '', '', $headers));
    } catch (Error $e) {
        echo $e::class, ': ', $e->getMessage(), "\n";
    }
}
--EXPECTF--
To: a@example.org  Bcc: b@example.org^M
Subject: Folded^M
 subject^M
From: c@example.org^M
^M
Body^M
bool(true)
To: a@example.org^M
Subject: List^M
Cc: c@example.org^M
X-Tag: 1^M
X-Tag: 2^M
^M
One
Two^M
bool(true)
ValueError: Header "X" contains CRLF characters that are used as a line separator and are not allowed in the header
ValueError: Header "X" contains LF character that is not allowed in the header
ValueError: Header "X" contains CR character that is not allowed in the header
ValueError: Header "X" contains NULL character that is not allowed in the header
ValueError: Header name "X Y" contains invalid characters
ValueError: The additional headers cannot contain the "To" header
TypeError: Header "from" must be of type string, array given
TypeError: Header "X" must be of type array|string, int given
TypeError: Header "X" must only contain values of type string, int found
TypeError: Header "X" must only contain numeric keys, "k" found
TypeError: Header name cannot be numeric, 5 given

Warning: mail(): Multiple or malformed newlines found in additional_header in %s on line 6
bool(false)

Warning: mail(): Multiple or malformed newlines found in additional_header in %s on line 6
bool(false)
