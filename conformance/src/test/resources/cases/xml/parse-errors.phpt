--TEST--
Malformed XML is reported with libxml2's level, code, line and message
--FILE--
<?php
libxml_use_internal_errors(true);
foreach (['x', '<a>', '<a><b></a>', "<a>\n<b>t", '<a/><b/>', '<a/>x', '<a b=c/>', '<a b/>', '<a b="1" b="2"/>', '<a>&x;</a>',
    '<a>& b</a>', '<a>&b c</a>', '<a b="<"/>', "<a>\x01</a>", "<a>\xe9</a>", '<a><!-- x', '<a:b/>', '<a b:c="1"/>',
    ' <?xml version="1.0"?><a/>', '<?xml version="1.0"?>', '<a', '<a b="1', '<a>&#0;</a>', '<1/>', '<a></a', '<a>]]></a>',
    '<?xml version="1.0" encoding="foo"?><a/>', '<!DOCTYPE a SYSTEM "x.dtd"><a>&x;</a>', '<a xmlns="foo"/>', ' ', '<a>< b</a>',
    '<a b="1"c="2"/>', '<!DOCTYPE a [<!ENTITY e "&e;">]><a>&e;</a>', str_repeat('<a>', 300), '<a xmlns:p=""/>',
    '<a b="&x;"/>', '<a b="x&y"/>', '</a>', "<a/>\0"] as $xml) {
    echo substr(addcslashes($xml, "\0..\37\177..\377"), 0, 50), ' => ', var_export((new DOMDocument)->loadXML($xml), true), "\n";
    foreach (libxml_get_errors() as $error) echo "    $error->level $error->code $error->line $error->message";
    libxml_clear_errors();
}
var_dump(libxml_get_last_error(), libxml_use_internal_errors(false));
set_error_handler(function ($level, $message) { echo "$level $message\n"; });
(new DOMDocument)->loadXML("<a>\n <b></a>");
(new DOMDocument)->loadXML('<a><b></a>', LIBXML_NOERROR);
(new DOMDocument)->load('/missing/file.xml');
simplexml_load_string("<a>\n <b></a>");
echo libxml_get_last_error()->code, "\n";
--EXPECT--
x => false
    3 4 1 Start tag expected, '<' not found
<a> => false
    3 77 1 Premature end of data in tag a line 1
<a><b></a> => false
    3 76 1 Opening and ending tag mismatch: b line 1 and a
<a>\n<b>t => false
    3 77 2 Premature end of data in tag b line 2
<a/><b/> => false
    3 5 1 Extra content at the end of the document
<a/>x => false
    3 5 1 Extra content at the end of the document
<a b=c/> => false
    3 39 1 AttValue: " or ' expected
    3 65 1 attributes construct error
    3 73 1 Couldn't find end of Start Tag a line 1
<a b/> => false
    3 41 1 Specification mandates value for attribute b
<a b="1" b="2"/> => false
    3 42 1 Attribute b redefined
<a>&x;</a> => false
    3 26 1 Entity 'x' not defined
<a>& b</a> => false
    3 68 1 xmlParseEntityRef: no name
<a>&b c</a> => false
    3 23 1 EntityRef: expecting ';'
<a b="<"/> => false
    3 38 1 Unescaped '<' not allowed in attributes values
<a>\001</a> => false
    3 9 1 PCDATA invalid Char value 1
<a>\351</a> => false
    3 81 1 Invalid bytes in character encoding
<a><!-- x => false
    3 45 1 Comment not terminated
<a:b/> => true
    2 201 1 Namespace prefix a on b is not defined
<a b:c="1"/> => true
    2 201 1 Namespace prefix b for c on a is not defined
 <?xml version="1.0"?><a/> => false
    3 64 1 XML declaration allowed only at the start of the document
<?xml version="1.0"?> => false
    3 4 1 Start tag expected, '<' not found
<a => false
    3 73 1 Couldn't find end of Start Tag a line 1
<a b="1 => false
    3 40 1 AttValue: ' expected
    3 65 1 attributes construct error
    3 73 1 Couldn't find end of Start Tag a line 1
<a>&#0;</a> => false
    3 9 1 xmlParseCharRef: invalid xmlChar value 0
<1/> => false
    3 68 1 StartTag: invalid element name
<a></a => false
    3 73 1 expected '>'
<a>]]></a> => false
    3 62 1 Sequence ']]>' not allowed in content
<?xml version="1.0" encoding="foo"?><a/> => false
    3 32 1 Unsupported encoding: foo
<!DOCTYPE a SYSTEM "x.dtd"><a>&x;</a> => true
    1 27 1 Entity 'x' not defined
<a xmlns="foo"/> => true
    1 100 1 xmlns: URI foo is not absolute
  => false
    3 4 1 Start tag expected, '<' not found
<a>< b</a> => false
    3 68 1 StartTag: invalid element name
<a b="1"c="2"/> => false
    3 65 1 attributes construct error
    3 73 1 Couldn't find end of Start Tag a line 1
<!DOCTYPE a [<!ENTITY e "&e;">]><a>&e;</a> => false
    3 89 1 Detected an entity reference loop
<a><a><a><a><a><a><a><a><a><a><a><a><a><a><a><a><a => false
    3 114 1 Excessive depth in document: 256, use XML_PARSE_HUGE option
<a xmlns:p=""/> => true
    2 200 1 xmlns:p: Empty XML namespace is not allowed
<a b="&x;"/> => false
    3 26 1 Entity 'x' not defined
<a b="x&y"/> => false
    3 23 1 EntityRef: expecting ';'
</a> => false
    3 68 1 StartTag: invalid element name
<a/>\000 => false
    3 5 1 Extra content at the end of the document
bool(false)
bool(true)
2 DOMDocument::loadXML(): Opening and ending tag mismatch: b line 2 and a in Entity, line: 2
2 DOMDocument::load(): I/O warning : failed to load "/missing/file.xml": No such file or directory
2 simplexml_load_string(): Entity: line 2: parser error : Opening and ending tag mismatch: b line 2 and a
2 simplexml_load_string():  <b></a>
2 simplexml_load_string():         ^
76
