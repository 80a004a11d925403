--TEST--
loadHTML() builds libxml2's tree, and saveHTML() writes it back
--FILE--
<?php
libxml_use_internal_errors(true);
foreach ([
    '<p>a<p>b<ul><li>1<li>2</ul><table><tr><td>1<td>2<tr><td>3</table>',
    '<title>a&amp;</title>t<b>x</i></b></p> <br/><div/>y<script>a<b</script>',
    "<!DOCTYPE HTML>\r\n<html>\n<head>\n<meta charset=utf-8>\n</head>\n<body>\n<section a b='' c=C href='a b&é' checked=checked>é&nbsp;&lt;</section>\n</body>\n</html>\n",
    '<?xml encoding="UTF-8"><p>é€𝄞</p>',
    '<p>&eacute;&#x1F600;</p>',
    ' <!--c--> <link><style>a>b</style> <svg viewBox="1"><foreignObject/></svg><body x=1><b><p>x</b>y',
    '<div><table><tr><td></div>x</td></table><a><a></a><h1><p>x</h1><select><option>1<option>2</select><textarea><b></textarea>',
] as $html) {
    $document = new DOMDocument;
    $document->loadHTML($html);
    echo $document->saveHTML(), $document->saveXML($document->documentElement), "\n";
    foreach (libxml_get_errors() as $error) echo "    $error->code $error->message";
    $document->loadHTML($html, LIBXML_HTML_NOIMPLIED | LIBXML_HTML_NODEFDTD);
    echo $document->saveHTML();
    libxml_clear_errors();
}
$path = tempnam(sys_get_temp_dir(), 'html');
$document->formatOutput = true;
echo $document->saveHTMLFile($path), "\n";
$document->loadHTMLFile($path);
echo $document->saveHTML($document->getElementsByTagName('div')[0]), "\n";
unlink($path);
--EXPECT--
<!DOCTYPE html PUBLIC "-//W3C//DTD HTML 4.0 Transitional//EN" "http://www.w3.org/TR/REC-html40/loose.dtd">
<html><body><p>a</p><p>b</p><ul><li>1</li><li>2</li></ul><table><tr><td>1</td><td>2</td></tr><tr><td>3</td></tr></table></body></html>
<html><body><p>a</p><p>b</p><ul><li>1</li><li>2</li></ul><table><tr><td>1</td><td>2</td></tr><tr><td>3</td></tr></table></body></html>
<p>a</p><p>b</p><ul><li>1</li><li>2</li></ul><table><tr><td>1</td><td>2</td></tr><tr><td>3</td></tr></table>
<!DOCTYPE html PUBLIC "-//W3C//DTD HTML 4.0 Transitional//EN" "http://www.w3.org/TR/REC-html40/loose.dtd">
<html><head><title>a&amp;</title></head><body>t<b>x</b> <br><div></div>y<script>a<b</script></body></html>
<html><head><title>a&amp;</title></head><body>t<b>x</b> <br/><div/>y<script><![CDATA[a<b]]></script></body></html>
    76 Unexpected end tag : i
    76 Unexpected end tag : p
<title>a&amp;</title><b>x</b><br><div></div><script>a<b</script>
<!DOCTYPE HTML>
<html>
<head>
<meta charset="utf-8">
</head>
<body>
<section a b="" c="C" href="a%20b&amp;%C3%A9" checked>é &lt;</section>
</body>
</html>
<html>
<head>
<meta charset="utf-8"/>
</head>
<body>
<section a="" b="" c="C" href="a b&amp;é" checked="checked">é &lt;</section>
</body>
</html>
<!DOCTYPE HTML>
<html>
<head>
<meta charset="utf-8">
</head>
<body>
<section a b="" c="C" href="a%20b&amp;%C3%A9" checked>é &lt;</section>
</body>
</html>
<!DOCTYPE html PUBLIC "-//W3C//DTD HTML 4.0 Transitional//EN" "http://www.w3.org/TR/REC-html40/loose.dtd">
<!--?xml encoding="UTF-8"--><html><body><p>é€𝄞</p></body></html>
<html><body><p>é€𝄞</p></body></html>
<!--?xml encoding="UTF-8"--><p>é€𝄞</p>
<!DOCTYPE html PUBLIC "-//W3C//DTD HTML 4.0 Transitional//EN" "http://www.w3.org/TR/REC-html40/loose.dtd">
<html><body><p>&eacute;&#128512;</p></body></html>
<html><body><p>é😀</p></body></html>
<p>&eacute;&#128512;</p>
<!DOCTYPE html PUBLIC "-//W3C//DTD HTML 4.0 Transitional//EN" "http://www.w3.org/TR/REC-html40/loose.dtd">
<!--c--><html><head><link><style>a>b</style> <svg viewbox="1"><foreignobject></foreignobject></svg></head><body x="1"><b></b><p>xy</p></body></html>
<html><head><link/><style><![CDATA[a>b]]></style> <svg viewbox="1"><foreignobject/></svg></head><body x="1"><b/><p>xy</p></body></html>
    76 Unexpected end tag : b
<!--c--><link><style>a>b</style><svg viewbox="1"><foreignobject></foreignobject></svg><body x="1"><b></b><p>xy</p></body>
<!DOCTYPE html PUBLIC "-//W3C//DTD HTML 4.0 Transitional//EN" "http://www.w3.org/TR/REC-html40/loose.dtd">
<html><body><div><table><tr><td>x</td></tr></table><a></a><a></a><h1></h1><p>x<select><option>1</option><option>2</option></select><textarea>&lt;b&gt;</textarea></p></div></body></html>
<html><body><div><table><tr><td>x</td></tr></table><a/><a/><h1/><p>x<select><option>1</option><option>2</option></select><textarea>&lt;b&gt;</textarea></p></div></body></html>
    76 Opening and ending tag mismatch: div and td
    76 Unexpected end tag : h1
<div><table><tr><td>x</td></tr></table><a></a><a></a><h1></h1><p>x<select><option>1</option><option>2</option></select><textarea>&lt;b&gt;</textarea></p></div>
165
<div>
<table><tr><td>x</td></tr></table>
<a></a><a></a><h1></h1>
<p>x<select><option>1</option>
<option>2</option></select><textarea>&lt;b&gt;</textarea></p>
</div>
