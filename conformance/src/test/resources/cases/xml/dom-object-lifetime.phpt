--TEST--
A node has one object, lists are live, and descendants outlive a freed subtree
--FILE--
<?php
$document = new DOMDocument;
$document->loadXML('<r><a><b>text</b></a><a/></r>');
$list = $document->getElementsByTagName('a');
$b = $list[0]->firstChild;
var_dump($b === $document->documentElement->firstChild->firstChild, count($list));
$list[0]->remove();
var_dump(count($list), $b->parentNode, $b->textContent);
$document->formatOutput = true;
$root = $document->documentElement;
unset($document, $list);
var_dump($root->ownerDocument->formatOutput);
print_r($root->childNodes);
var_dump((clone $b)->textContent);
--EXPECT--
bool(true)
int(2)
int(1)
NULL
string(4) "text"
bool(true)
DOMNodeList Object
(
    [length] => 1
)
string(4) "text"
