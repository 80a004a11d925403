<?php
// Lists the links of a page with jsoup, a Java library.

use Java\org\jsoup\Jsoup;
use Java\org\jsoup\nodes\Element;
use Java\org\jsoup\select\Selector\SelectorParseException;

$page = Jsoup::parse('<p><a href="/menu">Café menu</a><a href=../about>About<a>No link', 'https://example.org/shop/');

$links = $page->select('a[href]');
$links->sort(fn (Element $a, Element $b): int => $a->text() <=> $b->text());
echo count($links), " links\n";
foreach ($links as $link) {
    echo $link->text(), ': ', $link->absUrl('href'), "\n";
}

try {
    $page->select('a[');
} catch (SelectorParseException $e) {
    echo 'Caught ', $e::class, "\n";
}
