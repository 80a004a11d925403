--TEST--
Patterns know the emoji properties
--FILE--
<?php
$text = "a1#\u{A9}\u{1F600}\u{1F44D}\u{1F3FD}\u{200D}\u{1F1E8}\u{FE0F}";
foreach (['Emoji', 'Emoji_Presentation', 'EMod', 'Emoji_Modifier_Base', 'EComp', 'Extended_Pictographic', '^ExtPict'] as $name) {
    preg_match_all("/\\p{{$name}}/u", $text, $found);
    echo $name, ' ', json_encode($found[0]), "\n";
}
--EXPECT--
Emoji ["1","#","\u00a9","\ud83d\ude00","\ud83d\udc4d","\ud83c\udffd","\ud83c\udde8"]
Emoji_Presentation ["\ud83d\ude00","\ud83d\udc4d","\ud83c\udffd","\ud83c\udde8"]
EMod ["\ud83c\udffd"]
Emoji_Modifier_Base ["\ud83d\udc4d"]
EComp ["1","#","\ud83c\udffd","\u200d","\ud83c\udde8","\ufe0f"]
Extended_Pictographic ["\u00a9","\ud83d\ude00","\ud83d\udc4d"]
^ExtPict ["a","1","#","\ud83c\udffd","\u200d","\ud83c\udde8","\ufe0f"]
