--TEST--
Documents are read and written in their declared encoding, with a BOM and CRLF
--FILE--
<?php
foreach ([
    "\xEF\xBB\xBF<?xml version=\"1.0\"?>\r\n<a b=\"é\r\n\">é\r\n€</a>",
    "<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?><a b=\"\xE9\">\xE9&#8364;</a>",
    "\xFF\xFE" . mb_convert_encoding('<?xml version="1.0" encoding="UTF-16"?><a>é𝄞</a>', 'UTF-16LE'),
] as $xml) {
    $document = new DOMDocument;
    $document->loadXML($xml);
    echo $document->encoding, ' ', $document->saveXML($document->documentElement), "\n";
    echo addcslashes($document->saveXML(), "\0\177..\377"), "\n";
}
--EXPECT--
 <a b="é ">é
€</a>
<?xml version="1.0"?>
<a b="&#xE9; ">&#xE9;
&#x20AC;</a>

ISO-8859-1 <a b="é">é€</a>
<?xml version="1.0" encoding="ISO-8859-1"?>
<a b="\351">\351&#8364;</a>

UTF-16 <a>é𝄞</a>
\377\376<\000?\000x\000m\000l\000 \000v\000e\000r\000s\000i\000o\000n\000=\000"\0001\000.\0000\000"\000 \000e\000n\000c\000o\000d\000i\000n\000g\000=\000"\000U\000T\000F\000-\0001\0006\000"\000?\000>\000
\000<\000a\000>\000\351\0004\330\335<\000/\000a\000>\000
\000
