--TEST--
Dom\XMLDocument keeps namespaces and declares them when it serializes
--FILE--
<?php
$document = Dom\XMLDocument::createFromString('<!DOCTYPE r [<!ENTITY e "v">]><r xmlns="urn:d" xmlns:p="urn:p"><a p:x="1" y="2">text</a></r>');
$root = $document->documentElement;
$a = $root->firstChild;
$b = $root->appendChild($document->createElementNS('urn:n', 'n:b'));
$b->setAttributeNS('urn:other', 'n:c', '1');
$b->setAttribute('d', '2');
$b->setAttributeNode($document->createAttribute('e'));
$b->setAttributeNodeNS($document->createAttributeNS('urn:p', 'q:f'));
$b->toggleAttribute('g');
$b->append($document->createCDATASection('c'), $document->createComment('c'), $document->createProcessingInstruction('t', 'd'));
$b->prepend($document->createTextNode('t'), $document->createElement('plain'));
$root->insertBefore($document->createTextNode($document->createEntityReference('e')->nodeName), $b);
echo $document->saveXml(), "\n", $b->outerHTML, "\n", Dom\XMLDocument::createFromString('<r xmlns:u="urn:u" b="1" a="2"/>')->C14N(), "\n", Dom\XMLDocument::createFromString('<r xmlns:u="urn:u"/>')->C14NFile('php://output', true), "\n";
$entities = $document->doctype->entities;
$attributes = $a->attributes;
echo json_encode([$a->getAttribute('p:x'), $a->getAttributeNS('urn:p', 'x'), $a->hasAttribute('x'), $a->hasAttributeNS(null, 'y'), $a->hasAttributes(),
    $root->getAttributeNames(), $a->getAttributeNode('y')->isId(), $a->lookupPrefix('urn:p'), $a->lookupNamespaceURI('p'), $a->isDefaultNamespace('urn:d'),
    $a->getLineNo(), $a->getNodePath(), $a->hasChildNodes(), $a->getRootNode()->nodeName, $root->contains($a), $a->isSameNode($b),
    $a->isEqualNode($a->cloneNode(true)), $a->compareDocumentPosition($b), count($a->getInScopeNamespaces()), count($root->getDescendantNamespaces()),
    $document->getElementsByTagName('n:b')->item(0)->localName, $document->getElementsByTagNameNS('urn:d', '*')->count(),
    count(iterator_to_array($root->getElementsByTagName('*')->getIterator())), $root->getElementsByTagNameNS(null, 'plain')->length,
    count(iterator_to_array($root->childNodes->getIterator())), $attributes->item(0)->name, $attributes->getNamedItem('y')->value,
    $attributes->getNamedItemNS('urn:p', 'x')->value, $attributes->count(), array_keys(iterator_to_array($attributes->getIterator())),
    $entities->item(0)->nodeName, $entities->getNamedItem('e')->nodeType, $entities->getNamedItemNS(null, 'f'), $entities->count(),
    count(iterator_to_array($entities->getIterator()))]), "\n";

$a->setIdAttribute('y', true);
$a->setIdAttributeNS('urn:p', 'x', true);
$b->setIdAttributeNode($b->getAttributeNodeNS(null, 'd'), false);
var_dump($document->getElementById('1') === $a);
$a->removeAttribute('y');
$b->removeAttributeNS('urn:other', 'c');
$b->removeAttributeNode($b->getAttributeNode('e'));
$a->rename('urn:p', 'p:z');
$b->getAttributeNode('d')->rename(null, 'renamed');
$text = $a->firstChild;
$text->appendData('!');
$text->insertData(0, 'é');
$text->deleteData(1, 1);
$text->replaceData(1, 1, $text->substringData(0, 1));
$text->splitText(2)->replaceWith('-');
$text->before('[');
$text->after(']');
$text->remove();
$a->normalize();
$fragment = $document->createDocumentFragment();
$fragment->replaceChildren('x');
$fragment->prepend('w');
$fragment->appendXml('<y/>');
$b->replaceChildren($fragment);
$root->replaceChild($b->lastChild, $b->previousSibling);
$a->before('1');
$a->after('2');
echo $document->saveXml($root), "\n";

$other = $document->implementation->createDocument(null, '', $document->implementation->createDocumentType('o', '', 's'));
$other->append($other->importNode($a, true));
$other->prepend($other->createComment('c'));
$other->doctype->before($other->createComment('before'));
$other->doctype->after($other->createComment('after'));
$other->documentElement->firstChild->replaceWith('t');
$other->documentElement->appendChild($other->createElement('old'))->replaceWith($other->adoptNode($root->removeChild($b)));
$other->documentElement->appendChild($other->importLegacyNode((new DOMDocument)->createElement('legacy')));
$path = tempnam(sys_get_temp_dir(), 'xml');
$other->saveXmlFile($path);
echo Dom\XMLDocument::createFromFile($path)->saveXml(), "\n";
unlink($path);
foreach ([fn () => $other->doctype->replaceWith('x'), fn () => $other->doctype->remove()] as $action) {
    try { $action(); } catch (DOMException $e) { echo $e->getMessage(), "\n"; }
}
$other->documentElement->remove();
$other->replaceChildren();
echo $other->saveXml();

class Item extends Dom\Element {}
$document->registerNodeClass(Dom\Element::class, Item::class);
$xpath = new Dom\XPath($document);
$xpath->registerNamespace('my', 'urn:my');
$xpath->registerNamespace('php', 'http://php.net/xpath');
$xpath->registerPhpFunctions('strrev');
$xpath->registerPhpFunctionNS('urn:my', 'twice', fn ($text) => $text . $text);
var_dump($xpath->query('y')[0]::class, $xpath->evaluate('my:twice(php:function("strrev", ' . Dom\XPath::quote("a'") . '))'));
foreach ([fn () => $document->append($document->createElement('second')), fn () => $root->append($other->createTextNode('t')),
    fn () => serialize($root), fn () => unserialize('O:8:"Dom\\Text":0:{}'), fn () => $root->innerHTML = '<', fn () => Dom\XMLDocument::createEmpty('1.0', 'none')] as $action) {
    try { $action(); } catch (Throwable $e) { echo $e::class, ' ', $e->getMessage(), "\n"; }
}
--EXPECT--
<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE r [
<!ENTITY e "v">
]>
<r xmlns="urn:d" xmlns:p="urn:p"><a p:x="1" y="2">text</a>e<n:b xmlns:n="urn:n" xmlns:ns1="urn:other" ns1:c="1" d="2" e="" p:f="" g="">t<plain xmlns=""/><![CDATA[c]]><!--c--><?t d?></n:b></r>
<n:b xmlns:n="urn:n" xmlns:ns1="urn:other" ns1:c="1" d="2" e="" xmlns:q="urn:p" q:f="" g="">t<plain/><![CDATA[c]]><!--c--><?t d?></n:b>
<r xmlns:u="urn:u" a="2" b="1"></r>
<r></r>7
["1","1",false,true,true,["xmlns","xmlns:p"],false,"p","urn:p",true,1,"\/*\/*[1]",true,"#document",true,false,true,4,2,8,"b",2,3,1,3,"p:x","2","1",2,["p:x","y"],"e",17,null,1,1]
bool(true)
<r xmlns="urn:d" xmlns:p="urn:p">1<p:z p:x="1">[]-</p:z>2<y xmlns=""/><n:b xmlns:n="urn:n" renamed="2" p:f="" g="">wx</n:b></r>
<?xml version="1.0" encoding="UTF-8"?>
<!--c--><!--before--><!DOCTYPE o SYSTEM "s">
<!--after--><p:z xmlns:p="urn:p" p:x="1">t<n:b xmlns:n="urn:n" renamed="2" p:f="" g="">wx</n:b><legacy/></p:z>
No Modification Allowed Error
No Modification Allowed Error
<?xml version="1.0" encoding="UTF-8"?>
string(4) "Item"
string(4) "'a'a"
DOMException Cannot have more than one element child in a document
DOMException Wrong Document Error
Exception Serialization of 'Dom\Element' is not allowed, unless serialization methods are implemented in a subclass
Exception Unserialization of 'Dom\Text' is not allowed, unless unserialization methods are implemented in a subclass
DOMException XML fragment is not well-formed
ValueError Dom\XMLDocument::createEmpty(): Argument #2 ($encoding) is not a valid document encoding
