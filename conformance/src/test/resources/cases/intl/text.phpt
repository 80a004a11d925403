--TEST--
Transliterator, IDN, Spoofchecker and IntlChar
--INI--
intl.default_locale=en_US
--FILE--
<?php
require __DIR__ . '/helpers.inc';
$ascii = Transliterator::create('Any-Latin; Latin-ASCII; Lower');
show($ascii->id, $ascii->transliterate('Žluťoučký Привет 北京'), transliterator_transliterate('Upper', 'a😀bcd', 1, 4));
show(Transliterator::createFromRules('a <> b;')->createInverse()?->id, Transliterator::createFromRules('a <> b;', 1)->transliterate('bab'));
show(Transliterator::create('Latin-Greek')->createInverse()->transliterate('αβγ'), in_array('Latin-ASCII', Transliterator::listIDs()));
show(Transliterator::create('Foo'), intl_get_error_message(), @transliterator_transliterate('Foo', 'a'), $ascii->transliterate("\xff"));
attempt(fn() => transliterator_transliterate('Upper', 'abc', 2, 1));
attempt(fn() => $ascii->id = 'x');

show(idn_to_ascii('täst.DE'), idn_to_utf8('xn--tst-qla.de'), idn_to_ascii('faß.de', IDNA_NONTRANSITIONAL_TO_ASCII));
foreach (['-faß.de', "\xff", 'a..b', str_repeat('a.', 200)] as $domain) show(idn_to_ascii($domain, 0, 1, $info), $info);
attempt(fn() => idn_to_utf8(''));

$checker = new Spoofchecker;
show($checker->isSuspicious('paypal'), $checker->isSuspicious('pаypal', $checks), $checks, $checker->areConfusable('google', 'goog1e'));
$checker->setAllowedLocales('en');
show($checker->isSuspicious('привет'));

foreach (get_class_methods('IntlChar') as $method) {
    if (!preg_match('/^(is|to|ord|chr|char(?!From)|fold|get(Bidi|Block|Comb|Num))/', $method)) continue;
    $results[$method] = array_map("IntlChar::$method", ['a', 'Ž', '7', "\t", "\u{a0}", '(', '_', '½', 0x01C5, 0x200B, 'ab']);
}
ksort($results);
foreach ($results as $method => $values) show($method, $values);
show(IntlChar::charFromName('SNOWMAN'), IntlChar::digit('f', 16), IntlChar::digit('z'), IntlChar::forDigit(11, 16), IntlChar::getPropertyEnum('x'));
show(IntlChar::getPropertyValueName(IntlChar::PROPERTY_SCRIPT, IntlChar::getIntPropertyValue('ж', IntlChar::PROPERTY_SCRIPT)));
IntlChar::enumCharNames(0x2600, 0x2602, fn($codePoint, $type, $name) => show($codePoint, $name));
--EXPECT--
["Any-Latin;Latin-ASCII;Lower","zlutoucky privet bei jing","a😀Bcd"]
[null,"aaa"]
["abg",true]
[null,"Transliterator::create(): unable to open ICU transliterator with id \"Foo\": U_INVALID_ID",false,false]
ValueError: transliterator_transliterate(): Argument #3 ($start) must be less than or equal to argument #4 ($end)
Error: Cannot modify readonly property Transliterator::$id
["xn--tst-qla.de","täst.de","xn--fa-hia.de"]
[false,{"result":"-fass.de","isTransitionalDifferent":true,"errors":8}]
[false,{"result":"�","isTransitionalDifferent":false,"errors":128}]
[false,{"result":"a..b","isTransitionalDifferent":false,"errors":1}]
[false,[]]
ValueError: idn_to_utf8(): Argument #1 ($domain) must not be empty
[false,true,16,true]
[true]
["charAge",[[1,1,0,0],[1,1,0,0],[1,1,0,0],[1,1,0,0],[1,1,0,0],[1,1,0,0],[1,1,0,0],[1,1,0,0],[1,1,0,0],[1,1,0,0],null]]
["charDigitValue",[-1,-1,7,-1,-1,-1,-1,-1,-1,-1,null]]
["charDirection",[0,0,2,8,6,10,10,10,0,18,null]]
["charMirror",["a","Ž","7","\t"," ",")","_","½",453,8203,null]]
["charName",["LATIN SMALL LETTER A","LATIN CAPITAL LETTER Z WITH CARON","DIGIT SEVEN","","NO-BREAK SPACE","LEFT PARENTHESIS","LOW LINE","VULGAR FRACTION ONE HALF","LATIN CAPITAL LETTER D WITH SMALL LETTER Z WITH CARON","ZERO WIDTH SPACE",null]]
["charType",[2,1,9,15,12,20,22,11,3,16,null]]
["chr",["a","Ž","7","\t"," ","(","_","½","ǅ","​",null]]
["foldCase",["a","ž","7","\t"," ","(","_","½",454,8203,null]]
["getBidiPairedBracket",["a","Ž","7","\t"," ",")","_","½",453,8203,null]]
["getBlockCode",[1,3,1,1,2,1,1,2,4,40,null]]
["getCombiningClass",[0,0,0,0,0,0,0,0,0,0,null]]
["getNumericValue",[-123456789.0,-123456789.0,7.0,-123456789.0,-123456789.0,-123456789.0,-123456789.0,0.5,-123456789.0,-123456789.0,null]]
["isIDIgnorable",[false,false,false,false,false,false,false,false,false,true,null]]
["isIDPart",[true,true,true,false,false,false,true,false,true,false,null]]
["isIDStart",[true,true,false,false,false,false,false,false,true,false,null]]
["isISOControl",[false,false,false,true,false,false,false,false,false,false,null]]
["isJavaIDPart",[true,true,true,false,false,false,true,false,true,true,null]]
["isJavaIDStart",[true,true,false,false,false,false,true,false,true,false,null]]
["isJavaSpaceChar",[false,false,false,false,true,false,false,false,false,false,null]]
["isMirrored",[false,false,false,false,false,true,false,false,false,false,null]]
["isUAlphabetic",[true,true,false,false,false,false,false,false,true,false,null]]
["isULowercase",[true,false,false,false,false,false,false,false,false,false,null]]
["isUUppercase",[false,true,false,false,false,false,false,false,false,false,null]]
["isUWhiteSpace",[false,false,false,true,true,false,false,false,false,false,null]]
["isWhitespace",[false,false,false,true,false,false,false,false,false,false,null]]
["isalnum",[true,true,true,false,false,false,false,false,true,false,null]]
["isalpha",[true,true,false,false,false,false,false,false,true,false,null]]
["isbase",[true,true,true,false,false,false,false,true,true,false,null]]
["isblank",[false,false,false,true,true,false,false,false,false,false,null]]
["iscntrl",[false,false,false,true,false,false,false,false,false,true,null]]
["isdefined",[true,true,true,true,true,true,true,true,true,true,null]]
["isdigit",[false,false,true,false,false,false,false,false,false,false,null]]
["isgraph",[true,true,true,false,false,true,true,true,true,false,null]]
["islower",[true,false,false,false,false,false,false,false,false,false,null]]
["isprint",[true,true,true,false,true,true,true,true,true,false,null]]
["ispunct",[false,false,false,false,false,true,true,false,false,false,null]]
["isspace",[false,false,false,true,true,false,false,false,false,false,null]]
["istitle",[false,false,false,false,false,false,false,false,true,false,null]]
["isupper",[false,true,false,false,false,false,false,false,false,false,null]]
["isxdigit",[true,false,true,false,false,false,false,false,false,false,null]]
["ord",[97,381,55,9,160,40,95,189,453,8203,null]]
["tolower",["a","ž","7","\t"," ","(","_","½",454,8203,null]]
["totitle",["A","Ž","7","\t"," ","(","_","½",453,8203,null]]
["toupper",["A","Ž","7","\t"," ","(","_","½",452,8203,null]]
[9731,15,false,98,-1]
["Cyrillic"]
[9728,"BLACK SUN WITH RAYS"]
[9729,"CLOUD"]
