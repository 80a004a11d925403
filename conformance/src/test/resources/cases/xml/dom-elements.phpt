--TEST--
DOMElement's attributes, namespaces and tree methods
--FILE--
<?php
$document = new DOMDocument;
$document->loadXML('<r xmlns="urn:d" xmlns:p="urn:p"><a id="1" p:x="2">one</a><b/><c k="v"/></r>');
[$a, $b, $c] = iterator_to_array($document->documentElement->childNodes->getIterator());
echo json_encode([$a->getAttribute('p:x'), $a->getAttributeNS('urn:p', 'x'), $a->hasAttribute('x'), $a->hasAttributeNS('urn:p', 'x'),
    $a->getAttributeNode('id')->value, $a->getAttributeNodeNS('urn:p', 'x')->prefix, $a->hasAttributes(), $b->hasChildNodes(),
    $a->parentNode->getAttributeNames(), $a->lookupPrefix('urn:p'), $a->lookupNamespaceURI(null), $a->isDefaultNamespace('urn:d'),
    $a->getNodePath(), $a->getLineNo(), $a->compareDocumentPosition($c), $document->contains($a), $a->getRootNode()->nodeName,
    $a->isSameNode($document->documentElement->firstChild), $a->isEqualNode($a->cloneNode(true)), $a->attributes->count(),
    $a->attributes->item(1)->name, $a->attributes->getNamedItem('id')->value, $a->attributes->getNamedItemNS('urn:p', 'x')->value,
    array_keys(iterator_to_array($a->attributes->getIterator())), $a->parentNode->getElementsByTagName('*')->length,
    $a->parentNode->getElementsByTagNameNS('urn:d', 'b')->length]), "\n";
$b->setAttribute('n', '"<é>"');
$b->setAttributeNS('urn:q', 'q:m', '1');
$b->setAttributeNS('urn:r', 'o', '2');
$b->toggleAttribute('flag');
$a->setIdAttribute('id', true);
$a->setIdAttributeNS('urn:p', 'x', true);
$c->setIdAttributeNode($c->getAttributeNode('k'), true);
var_dump($document->getElementById('2') === $a, $c->getAttributeNode('k')->isId());
$a->removeAttribute('id');
$a->removeAttributeNS('urn:p', 'x');
$c->removeAttributeNode($c->getAttributeNode('k'));
$b->before('1');
$b->after('2');
$b->prepend('3');
$c->replaceChildren('4', '5');
$c->normalize();
$c->insertAdjacentText('afterend', '6');
$c->insertAdjacentElement('afterbegin', $document->createElementNS('urn:p', 'other:n'));
echo $document->saveXML();
$document->documentElement->replaceChild($c, $a);
$document->documentElement->removeChild($b);
$c->firstChild->replaceWith('7');
$c->remove();
echo $document->saveXML();
foreach ([fn () => $c->appendChild($document), fn () => $c->removeChild($b), fn () => $document->createElement('1'),
    fn () => (new DOMDocument)->appendChild($c), fn () => $c->nodeName = 'x', fn () => serialize($c),
    fn () => unserialize('O:10:"DOMElement":0:{}'), fn () => serialize($document->documentElement->getAttributeNode('xmlns')),
    fn () => unserialize('O:16:"DOMNameSpaceNode":0:{}')] as $action) {
    try { $action(); } catch (Throwable $e) { echo $e::class, ' ', $e->getCode(), ' ', $e->getMessage(), "\n"; }
}
--EXPECT--
["2","2",false,true,"1","p",true,false,["xmlns","xmlns:p"],"p","urn:d",true,"\/*\/*[1]",1,4,true,"#document",true,false,2,"x","1","2",["id","x"],3,1]
bool(true)
bool(true)
<?xml version="1.0"?>
<r xmlns="urn:d" xmlns:p="urn:p"><a>one</a>1<default:b xmlns:q="urn:q" xmlns="urn:r" xmlns:default="urn:d" n="&quot;&lt;&#xE9;&gt;&quot;" q:m="1" o="2" flag="">3</default:b>2<c><other:n xmlns:other="urn:p"/>45</c>6</r>
<?xml version="1.0"?>
<r xmlns="urn:d" xmlns:p="urn:p">126</r>
DOMException 3 Hierarchy Request Error
DOMException 8 Not Found Error
DOMException 5 Invalid Character Error
DOMException 4 Wrong Document Error
Error 0 Cannot modify readonly property DOMElement::$nodeName
Exception 0 Serialization of 'DOMElement' is not allowed, unless serialization methods are implemented in a subclass
Exception 0 Unserialization of 'DOMElement' is not allowed, unless unserialization methods are implemented in a subclass
Exception 0 Serialization of 'DOMNameSpaceNode' is not allowed, unless serialization methods are implemented in a subclass
Exception 0 Unserialization of 'DOMNameSpaceNode' is not allowed, unless unserialization methods are implemented in a subclass
