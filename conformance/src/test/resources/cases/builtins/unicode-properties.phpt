--TEST--
Script extensions, binary properties and grapheme clusters in patterns
--FILE--
<?php
require __DIR__ . '/inspect.inc';
foreach (['Katakana', 'sc=Katakana', 'scx=Hira', 'Arabic', 'Dash', 'Math', 'XID_Start', 'Bidi_M', 'Quotation_Mark'] as $property) {
    preg_match_all("/\\p{{$property}}/u", 'コーひ、ب،-+a(«', $matches);
    echo $property, ': ', implode($matches[0]), "\n";
}
print_results(fn () => preg_match('/\p{Missing}/u', ''), fn () => [preg_match_all('/\X/u', 'नमस्ते'), grapheme_strlen('नमस्ते')]);
--EXPECT--
Katakana: コー、
sc=Katakana: コ
scx=Hira: ーひ、
Arabic: ب،
Dash: -
Math: +
XID_Start: コーひبa
Bidi_M: («
Quotation_Mark: «
[preg_match(): Compilation failed: unknown property after \P or \p at offset 11] false
[4, 3]
