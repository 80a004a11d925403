--TEST--
C14N() implements inclusive and exclusive Canonical XML
--FILE--
<?php
$document = new DOMDocument;
$document->loadXML('<?p d?><!--top--><r xmlns="urn:d" xmlns:u="urn:u" xmlns:a="urn:a" xml:lang="en"><e z="1" a:y="&#9;&quot;" b="2"><!--c--><![CDATA[<&>]]><f xmlns=""/></e></r>');
$element = $document->documentElement->firstChild;
echo $document->C14N(), "\n", $document->C14N(withComments: true), "\n", $element->C14N(), "\n", $element->C14N(true), "\n";
echo $element->C14N(true, false, null, ['u']), "\n";
echo $document->C14N(true, false, ['query' => '(//. | //@* | //namespace::*)[ancestor-or-self::d:e]', 'namespaces' => ['d' => 'urn:d']]), "\n";
echo "\n", $element->C14NFile('php://output', true), "\n";
--EXPECT--
<?p d?>
<r xmlns="urn:d" xmlns:a="urn:a" xmlns:u="urn:u" xml:lang="en"><e b="2" z="1" a:y="&#x9;&quot;">&lt;&amp;&gt;<f xmlns=""></f></e></r>
<?p d?>
<!--top-->
<r xmlns="urn:d" xmlns:a="urn:a" xmlns:u="urn:u" xml:lang="en"><e b="2" z="1" a:y="&#x9;&quot;"><!--c-->&lt;&amp;&gt;<f xmlns=""></f></e></r>
<e xmlns="urn:d" xmlns:a="urn:a" xmlns:u="urn:u" b="2" z="1" xml:lang="en" a:y="&#x9;&quot;">&lt;&amp;&gt;<f xmlns=""></f></e>
<e xmlns="urn:d" xmlns:a="urn:a" b="2" z="1" a:y="&#x9;&quot;">&lt;&amp;&gt;<f xmlns=""></f></e>
<e xmlns="urn:d" xmlns:a="urn:a" xmlns:u="urn:u" b="2" z="1" a:y="&#x9;&quot;">&lt;&amp;&gt;<f xmlns=""></f></e>
<e xmlns="urn:d" xmlns:a="urn:a" b="2" z="1" a:y="&#x9;&quot;">&lt;&amp;&gt;<f xmlns=""></f></e>

<e xmlns="urn:d" xmlns:a="urn:a" b="2" z="1" a:y="&#x9;&quot;">&lt;&amp;&gt;<f xmlns=""></f></e>96
