--TEST--
HTML entities in each document type and charset
--FILE--
<?php
require __DIR__ . '/show.inc';
foreach ([ENT_HTML401, ENT_XML1, ENT_XHTML, ENT_HTML5] as $type) {
    t(fn() => [htmlspecialchars("<'\"&apos;&eacute;&#x1;", ENT_QUOTES | $type, double_encode: false), htmlentities("'é.<\u{20D2}\x01", ENT_QUOTES | ENT_DISALLOWED | $type)]);
    t(fn() => [html_entity_decode('&apos;&#39;&euro;&nvlt;&#13;&#x80;&amp;lt;', ENT_QUOTES | $type), count(get_html_translation_table(HTML_ENTITIES, $type))]);
}
t(fn() => [htmlspecialchars("a\xe2\x82<\xff"), htmlspecialchars("a\xff", ENT_IGNORE), htmlspecialchars("a\xff", ENT_COMPAT), htmlspecialchars('"', ENT_NOQUOTES)]);
t(fn() => [htmlentities("\x80\xe9", encoding: 'cp1252'), html_entity_decode('&euro;&eacute;', encoding: 'ISO-8859-1'), htmlspecialchars_decode('&#60;&eacute;&#65;')]);
t(fn() => [htmlspecialchars("\x81<", encoding: 'sjis'), htmlspecialchars('<', encoding: 'none'), utf8_decode("é€\xc3")]);
--EXPECT--
["&lt;&#039;&quot;&amp;apos;&eacute;&#x1;", "&#039;&eacute;.&lt;⃒�"]
["&apos;'€&nvlt;\r&#x80;&lt;", 251]
["&lt;&apos;&quot;&apos;&amp;eacute;&#x1;", "&apos;é.&lt;⃒�"]
["''&euro;&nvlt;\r&lt;", 3]
["&lt;&apos;&quot;&apos;&eacute;&#x1;", "&#039;&eacute;.&lt;⃒�"]
["''€&nvlt;\r&lt;", 251]
["&lt;&apos;&quot;&apos;&eacute;&#x1;", "&apos;&eacute;&period;&nvlt;�"]
["''€<⃒&#13;&#x80;&lt;", 1509]
["a�&lt;�", "a", "", """]
["&euro;&eacute;", "&euro;\351", "<&eacute;&#65;"]
[htmlspecialchars(): Charset "none" is not supported, assuming UTF-8] [Function utf8_decode() is deprecated since 8.2, visit the php.net documentation for various alternatives] ["&#xFFFD;&lt;", "&lt;", "\351??"]
