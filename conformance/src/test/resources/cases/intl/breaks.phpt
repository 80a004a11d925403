--TEST--
IntlBreakIterator and its subclasses
--INI--
intl.default_locale=en_US
--FILE--
<?php
require __DIR__ . '/helpers.inc';
$text = "Žluťoučký 😀 e\u{301}, 42. Next\xff one.";
foreach (['Character', 'Word', 'Line', 'Sentence', 'CodePoint'] as $kind) {
    $breaks = IntlBreakIterator::{"create{$kind}Instance"}();
    $breaks->setText($text);
    show($breaks::class, iterator_to_array($breaks));
}
$words = IntlBreakIterator::createWordInstance('en');
show($words->getText(), $words->setText('Hi, café 42'), $words->getText());
show($words->first(), $words->previous(), $words->next(), $words->getRuleStatus(), $words->next(2), $words->last(), $words->next(), $words->current());
show($words->following(4), $words->preceding(4), $words->preceding(0), $words->isBoundary(5), $words->current(), $words->isBoundary(2));
foreach ([0, 1, 2] as $keys) show(iterator_to_array($words->getPartsIterator($keys)));
$parts = (clone $words)->getPartsIterator();
foreach ($parts as $part) show($part, $parts->getRuleStatus(), $parts->getBreakIterator()->getRuleStatusVec());
$points = IntlBreakIterator::createCodePointInstance();
$points->setText('a😀');
show($points->getLastCodePoint(), $points->next(), $points->getLastCodePoint(), $points->next(), $points->getLastCodePoint());
show($points->previous(), $points->getLastCodePoint());
$custom = new IntlRuleBasedBreakIterator('[a-z]+ {7};');
$custom->setText('ab1cd');
show(iterator_to_array($custom), $custom->following(0), $custom->getRuleStatus(), $custom->getRules());
--EXPECT--
["IntlRuleBasedBreakIterator",[0,2,3,4,6,7,8,10,11,13,14,18,19,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38]]
["IntlRuleBasedBreakIterator",[0,13,14,18,19,22,23,24,26,27,28,32,33,34,37,38]]
["IntlRuleBasedBreakIterator",[0,14,19,24,28,34,38]]
["IntlRuleBasedBreakIterator",[0,28,38]]
["IntlCodePointBreakIterator",[0,2,3,4,6,7,8,10,11,13,14,18,19,20,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38]]
[null,true,"Hi, café 42"]
[0,-1,2,200,4,12,-1,12]
[9,3,-1,false,9,true]
[["Hi",","," ","café"," ","42"]]
[{"0":"Hi","2":",","3":" ","4":"café","9":" ","10":"42"}]
[{"2":"Hi","3":",","4":" ","9":"café","10":" ","12":"42"}]
["Hi",200,[200]]
[",",0,[0]]
[" ",0,[0]]
["café",200,[200]]
[" ",0,[0]]
["42",100,[100]]
[-1,1,97,5,128512]
[1,128512]
[[0,2,3,5],2,7,"[a-z]+{7};"]
