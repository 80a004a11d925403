--TEST--
Dom\HTMLDocument parses and serializes as the HTML standard specifies
--FILE--
<?php
$document = Dom\HTMLDocument::createFromString("<!DOCTYPE html><meta charset=windows-1252><title> a\n b </title><p class='x y' id=p>\xE9<b>1<i>2</b>3</i>"
    . '<table>t<tr><td>c</table><template><u>t</u></template><svg viewbox="1"><a xlink:href="h"/></svg><br>', LIBXML_NOERROR);
echo $document->title, ' ', $document->characterSet, ' ', $document->body->innerHTML, "\n";
$paragraph = $document->getElementById('p');
$classes = $paragraph->classList;
$classes->add('z');
$classes->remove('x');
echo json_encode([$classes->toggle('w'), $classes->replace('y', 'v'), $classes->contains('z'), $classes->item(0), $classes->count(),
    iterator_to_array($classes->getIterator()), $paragraph->tagName, $document->getElementsByClassName('z v')->count(),
    $document->body->getElementsByClassName('x')->length, $document->body->children->namedItem('p')->className]), "\n";
try { $classes->supports('a'); } catch (TypeError $e) { echo $e->getMessage(), "\n"; }
$paragraph->innerHTML = '<em>&nbsp;</em><script>1<2</script>';
$paragraph->insertAdjacentHTML(Dom\AdjacentPosition::AfterEnd, '<hr>');
$paragraph->insertAdjacentText(Dom\AdjacentPosition::BeforeBegin, '<');
$paragraph->insertAdjacentElement(Dom\AdjacentPosition::AfterBegin, $document->createElement('SPAN'));
$document->querySelector('table')->outerHTML = '<div>new</div>';
$path = tempnam(sys_get_temp_dir(), 'html');
$document->saveHtmlFile($path);
echo Dom\HTMLDocument::createFromFile($path)->title, "\n", addcslashes($document->saveXml($document->body), "\177..\377"), "\n", $document->saveXmlFile($path), "\n";
unlink($path);
echo Dom\HTMLDocument::createEmpty()->implementation->createHTMLDocument('t')->saveHtml(), "\n";
--EXPECT--
a b windows-1252 <p class="x y" id="p">é<b>1<i>2</i></b><i>3</i></p>t<table><tbody><tr><td>c</td></tr></tbody></table><template><u>t</u></template><svg viewBox="1"><a xlink:href="h"></a></svg><br>
[true,true,true,"v",3,["v","z","w"],"P",1,0,"v z w"]
Attribute "class" does not define any supported tokens
a b
<body xmlns="http://www.w3.org/1999/xhtml">&lt;<p class="v z w" id="p"><span></span><em>\240</em><script>1&lt;2</script></p><hr />t<div>new</div><template><u>t</u></template><svg xmlns="http://www.w3.org/2000/svg" viewBox="1"><a xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href="h"/></svg><br /></body>
461
<!DOCTYPE html><html><head><title>t</title></head><body></body></html>
