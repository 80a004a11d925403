--TEST--
crypt() accepts any byte in an MD5 or SHA salt
--FILE--
<?php
require __DIR__ . '/inspect.inc';
foreach (['$1$', '$5$', '$6$', '$5$rounds=1000$', '$6$rounds=1001$'] as $scheme) {
    foreach (['', 'a+b=', "é ", 'longer.than.sixteen.bytes$rest'] as $index => $salt) {
        $password = str_repeat("p\xe4ss", $index ** 3);
        $hash = crypt($password, $scheme . $salt);
        echo $hash, password_verify($password, $hash) ? '' : ' does not verify', "\n";
    }
}
--EXPECT--
$1$$qRPK7m23GJusamGpoGLby/
$1$a+b=$aiFyX0aaEqz8cV5JxXz2M1
$1$é $TkU.18J/1mn10XrN0KVKd.
$1$longer.t$fYCIfYpC3ceqq6ykSRhz80
$5$$3c2QQ0KjIU1OLtB29cl8Fplc2WN7X89bnoEjaR7tWu.
$5$a+b=$6qWa2u.hJztWyUIh.xeAUY4/oX.6VA/aJbuVYcFmgY/
$5$é $oUQ25Kyu1ucpy8rTFN1LoZ38CMSaNXUrWA05YRSjz88
$5$longer.than.sixt$/GEHKjgQSmHSn00XgSSlDxKVP/QKMenlEpS1vLsJ3S0
$6$$/chiBau24cE26QQVW3IfIe68Xu5.JQ4E8Ie7lcRLwqxO5cxGuBhqF2HmTL.zWJ9zjChg3yJYFXeGBQ2y3Ba1d1
$6$a+b=$YN7aw3K1CzUGuB1QxXxIrXq5j1s2RWVaeOfPDW7MCT/dkg.ORzH1wGmgRfzA9YNvSN6ozg4WFC1xtXMBPhD.S/
$6$é $30X4JLY4XKr.m8tXayUuvrDjz7sPrBqgBmIFbx6eepOPtIYCGXdU1/vimjUc29rNy774yLDpv9QAL9iRzwWEz.
$6$longer.than.sixt$eAAeAg4OFcQdzRPnwEE4fuqelTiCGM9jBT8Q79z5XFRA7MqUYXVabODQD3AE5TGlCf/XWvCx.vgZTwtBV2Pud1
$5$rounds=1000$$jAQ1NZgJkatmWyAsK0NxDcSXTB41aRCrTggwkNbBkXA
$5$rounds=1000$a+b=$5nVzmfqbQDi.1QW8kLMNk5BeQJY3/bxnUuHMudIb1nB
$5$rounds=1000$é $Dby7IMmFv4VeuAnNlSNv.FNIlhawIhMJH13dbG3/m55
$5$rounds=1000$longer.than.sixt$.G1yLgp6LwMIL6byx3my8N1XQ5/f25/nF2I7MwtTxQ3
$6$rounds=1001$$8McbB5ePhIM.WhvMWCKdereNVltmWGDBhT.s3yYp1QbP1sS0nnDJflk425D1PREIfKq0kEi/odrQa2treMfsX/
$6$rounds=1001$a+b=$vjGLiEGsnVrEOZoasOmAPXmKknX68BdXcCuRFrl8TuOlEaFPfNWi9VhvWdBocue0zCriUsmOHoLUl6rymF1Po.
$6$rounds=1001$é $A5.5bHa13i18BClK0ImY.zyDBW4bcVVUhZlmKa7ohfR39GP5heWcSoVQnEgKJMIS.KQe4Z2xYqxav1Xe.9OvD0
$6$rounds=1001$longer.than.sixt$y895bd8/Vl6QovGIkBU2DkhXxeREEzpxLBbLRvjMH2fPbLpldBKLDjPsC49OOAg/Bfv6MPNVzucvnIUiidwXg/
