--TEST--
Each decoder undoes its encoder, for seeded random input
--FILE--
<?php
mt_srand(1);
$pairs = [
    'base64_encode' => 'base64_decode', 'bin2hex' => 'hex2bin', 'urlencode' => 'urldecode', 'rawurlencode' => 'rawurldecode',
    'addslashes' => 'stripslashes', 'convert_uuencode' => 'convert_uudecode', 'quoted_printable_encode' => 'quoted_printable_decode',
];
$held = [];
for ($round = 0; $round < 200; $round++) {
    $bytes = $text = '';
    for ($i = mt_rand(1, 100); $i > 0; $i--) {
        $bytes .= chr(mt_rand(0, 255));
        $text .= mb_chr([mt_rand(32, 126), mt_rand(0xa0, 0x2fff), mt_rand(0x1f300, 0x1f5ff)][mt_rand(0, 2)]);
    }
    foreach ($pairs as $encode => $decode) $held[$encode][] = $decode($encode($bytes)) === $bytes;
    foreach (['UTF-16', 'UTF-32LE', 'UTF-7', 'UTF7-IMAP'] as $encoding) {
        $held[$encoding][] = mb_convert_encoding(mb_convert_encoding($text, $encoding), 'UTF-8', $encoding) === $text;
    }
    $held['htmlentities'][] = html_entity_decode(htmlentities($text, ENT_QUOTES | ENT_HTML5), ENT_QUOTES | ENT_HTML5) === $text;
    $held['preg_quote'][] = preg_match('/^' . preg_quote($bytes, '/') . '$/D', $bytes);
}
foreach ($held as $name => $results) echo $name, ' ', array_sum($results), "\n";
--EXPECT--
base64_encode 200
bin2hex 200
urlencode 200
rawurlencode 200
addslashes 200
convert_uuencode 200
quoted_printable_encode 200
UTF-16 200
UTF-32LE 200
UTF-7 200
UTF7-IMAP 200
htmlentities 200
preg_quote 200
