--TEST--
LIBXML_RECOVER continues after invalid characters, references and end tags
--FILE--
<?php
libxml_use_internal_errors(true);
foreach (['<r><a>x & y</a><b/></r>', '<r><a>x&y z</a><b/></r>', "<r><a>x\x01y</a>\n<b>\x02</b></r>", '<r><a>1 < 2</a><b/></r>',
    '<r><a><b>x</a><c/></r>', '<r><a>truncated', '<r><a>&lt;&unknown;</a><b/></r>', '<r/><extra/>', '<r xmlns:p="urn:p"><p:a>&#0;</p:a><p:b/></r>'] as $xml) {
    $document = new DOMDocument;
    $document->recover = true;
    $document->loadXML($xml);
    echo $document->saveXML($document->documentElement), ' ', libxml_get_errors()[0]->code, ' ', $document->documentElement->lastChild?->getLineNo(), "\n";
    libxml_clear_errors();
}
--EXPECT--
<r><a>x  y</a><b/></r> 68 1
<r><a>x z</a><b/></r> 23 1
<r><a>xy</a>
<b/></r> 9 2
<r><a>1  2</a><b/></r> 68 1
<r><a><b>x</b><c/></a></r> 76 1
<r><a>truncated</a></r> 77 1
<r><a>&lt;&unknown;</a><b/></r> 26 1
<r/> 5 
<r xmlns:p="urn:p"><p:a/><p:b/></r> 9 1
