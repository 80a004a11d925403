--TEST--
NumberFormatter and IntlListFormatter
--INI--
intl.default_locale=en_US
--FILE--
<?php
require __DIR__ . '/helpers.inc';
foreach (['en_US', 'de_DE', 'hi_IN'] as $locale) {
    foreach ([1, 2, 3, 4, 10, 12] as $style) echo new NumberFormatter($locale, $style)->format(-1234567.895), '|';
    echo "\n";
}
foreach ([5, 6, 7, 11, 14, 15] as $style) echo numfmt_create('en_US', $style)->format(12342), '|';
$decimal = new NumberFormatter('en_US', NumberFormatter::DECIMAL);
show(array_map($decimal->getAttribute(...), range(0, 20)), array_map($decimal->getSymbol(...), range(0, 17)));
show($decimal->format(PHP_INT_MAX), $decimal->format(1.9, NumberFormatter::TYPE_INT32), $decimal->format(NAN), $decimal->getPattern());
show($decimal->parse('1,234.5'), $decimal->parse('12x'), $decimal->parse('1.5', 2), $decimal->parse('1,2'), $decimal->parse('x'), $decimal->getErrorMessage());
$offset = 2;
show($decimal->parse('a 42 b', NumberFormatter::TYPE_INT64, $offset), $offset, $decimal->parse('3000000000', 1), $decimal->getLocale());
$copy = clone $decimal;
$copy->setAttribute(NumberFormatter::FRACTION_DIGITS, 1);
foreach (range(0, 6) as $mode) {
    $copy->setAttribute(NumberFormatter::ROUNDING_MODE, $mode);
    echo $copy->format(0.25), $copy->format(-0.35), $copy->getAttribute(NumberFormatter::ROUNDING_MODE), ' ';
}
$copy->setSymbol(NumberFormatter::GROUPING_SEPARATOR_SYMBOL, "'");
$copy->setTextAttribute(NumberFormatter::NEGATIVE_PREFIX, 'minus ');
show($copy->format(-1234.5), $decimal->format(-1234.5), $copy->setPattern('000.00#'), $copy->format(1.5), $copy->setPattern('0.0.0'));
$money = new NumberFormatter('de_DE', NumberFormatter::CURRENCY);
show($money->formatCurrency(1234.5, 'USD'), $money->formatCurrency(1234.5, 'JPY'), $money->format(1), $money->formatCurrency(1, 'x'));
show($money->parseCurrency("9,99\u{a0}$", $currency), $currency, array_map($money->getTextAttribute(...), range(0, 7)));
$words = new NumberFormatter('en', NumberFormatter::SPELLOUT);
show($words->parse('forty-two'), $words->setTextAttribute(NumberFormatter::DEFAULT_RULESET, '%spellout-ordinal'), $words->format(42));
show(new NumberFormatter('en', NumberFormatter::PATTERN_DECIMAL, '#,##0.00 ¤')->formatCurrency(5, 'EUR'), NumberFormatter::create('en', 99));
attempt(fn() => new NumberFormatter('xx', 1));
attempt(fn() => numfmt_format($decimal, 1, 9));
show(new IntlListFormatter('en', IntlListFormatter::TYPE_OR)->format(['a', 2, 'c']));
--EXPECT--
-1,234,567.895|-$1,234,567.90|-123,456,790%|-1.234567895E6|-USD 1,234,567.90|($1,234,567.90)|
-1.234.567,895|-1.234.567,90 €|-123.456.790 %|-1,234567895E6|-1.234.567,90 EUR|-1.234.567,90 €|
-12,34,567.895|-₹12,34,567.90|-12,34,56,790%|-[1.234567895E6]|-INR 12,34,567.90|-₹12,34,567.90|
twelve thousand three hundred forty-two|12,342nd|3:25:42|12,342.00 US dollars|12K|12 thousand|[[0,1,0,2000000000,1,1,3,0,0,1,3,4,0.0,false,0,0,0,false,false,0,false],[".",",",";","%","0","#","-","+","$","USD",".","E","‰","*","∞","NaN","@",","]]
["9,223,372,036,854,775,807","1","NaN","#,##0.###"]
[1234.5,12.0,1,false,false,"NumberFormatter::parse(): Number parsing failed: U_PARSE_ERROR"]
[42,4,false,"en_US"]
0.3-0.30 0.2-0.41 0.2-0.32 0.3-0.43 0.2-0.44 0.2-0.35 0.3-0.46 ["minus 1'234.5","-1,234.5",true,"001.50",false]
["1.234,50 $","1.234 ¥","1,00 €",false]
[9.99,"USD",[""," €","-"," €"," ","EUR",false,false]]
[42.0,true,"forty-second"]
["5.00 €",null]
ValueError: NumberFormatter::__construct(): Argument #1 ($locale) "xx" is invalid
ValueError: numfmt_format(): Argument #3 ($type) must be a NumberFormatter::TYPE_* constant
["a, 2, or c"]
