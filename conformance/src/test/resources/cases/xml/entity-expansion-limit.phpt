--TEST--
Exponential and quadratic entity expansion is rejected
--FILE--
<?php
libxml_use_internal_errors(true);
$nested = '<!ENTITY e0 "0123456789">';
for ($i = 1; $i < 12; $i++) $nested .= "<!ENTITY e$i \"" . str_repeat('&e' . ($i - 1) . ';', 10) . '">';
$large = '<!ENTITY e "' . str_repeat('x', 50000) . '">';
foreach ([
    "<!DOCTYPE a [$nested]><a>&e11;</a>",
    "<!DOCTYPE a [$nested]><a b=\"&e11;\"/>",
    "<!DOCTYPE a [$large]><a>" . str_repeat('&e;', 50000) . '</a>',
    "<!DOCTYPE a [$large]><a>" . str_repeat('<b c="&e;"/>', 50000) . '</a>',
    "<!DOCTYPE a [$nested]><a>&e3;</a>",
] as $xml) {
    foreach ([0, LIBXML_NOENT] as $options) {
        $document = new DOMDocument;
        echo $document->loadXML($xml, $options) ? strlen($document->documentElement->textContent) : libxml_get_errors()[0]->message, "\n";
        libxml_clear_errors();
    }
}
--EXPECT--
Maximum entity amplification factor exceeded, see xmlCtxtSetMaxAmplification.

Maximum entity amplification factor exceeded, see xmlCtxtSetMaxAmplification.

Maximum entity amplification factor exceeded, see xmlCtxtSetMaxAmplification.

Maximum entity amplification factor exceeded, see xmlCtxtSetMaxAmplification.

Maximum entity amplification factor exceeded, see xmlCtxtSetMaxAmplification.

Maximum entity amplification factor exceeded, see xmlCtxtSetMaxAmplification.

Maximum entity amplification factor exceeded, see xmlCtxtSetMaxAmplification.

Maximum entity amplification factor exceeded, see xmlCtxtSetMaxAmplification.

10000
10000
