--TEST--
Character data is indexed by code point
--FILE--
<?php
$document = new DOMDocument;
$document->loadXML('<a>héllo wörld<b/> </a>');
$text = $document->documentElement->firstChild;
$text->appendData('!');
$text->insertData(2, '€');
$text->deleteData(0, 1);
$text->replaceData(2, 2, '𝄞');
$tail = $text->splitText(4);
echo json_encode([$text->data, $text->length, $tail->substringData(2, 3), $tail->wholeText, $text->isWhitespaceInElementContent(),
    $document->documentElement->lastChild->isElementContentWhitespace()], JSON_UNESCAPED_UNICODE), "\n";
$text->before('[');
$text->after(']');
$tail->replaceWith('x');
$text->remove();
echo $document->saveXML();
--EXPECT--
["é€𝄞o",4,"örl","é€𝄞o wörld!",false,true]
<?xml version="1.0"?>
<a>[]x<b/> </a>
