--TEST--
Collator and the error state of intl
--INI--
intl.default_locale=en_US
--FILE--
<?php
require __DIR__ . '/helpers.inc';
$collator = new Collator('de_DE');
foreach ([Collator::SORT_REGULAR, Collator::SORT_STRING, Collator::SORT_NUMERIC] as $flags) {
    $words = ['10', '9', 2, '1.5'];
    $collator->sort($words, $flags);
    show($words);
}
$words = ['z' => 'Zebra', 'ae' => 'Äpfel', 'a' => 'apfel', 'b' => 'Birne'];
collator_asort($collator, $words);
show($words);
$swedish = collator_create('sv_SE');
$swedish->sortWithSortKeys($words);
show($words, $swedish->getLocale(Locale::ACTUAL_LOCALE), $swedish->getLocale(Locale::VALID_LOCALE));
show(array_map($collator->getAttribute(...), range(0, 7)), $collator->compare('a', 'A'), $collator->compare('a2', 'a10'));
$collator->setAttribute(Collator::NUMERIC_COLLATION, Collator::ON);
$collator->setAttribute(Collator::CASE_FIRST, Collator::UPPER_FIRST);
show($collator->compare('a', 'A'), $collator->compare('a2', 'a10'), $collator->getSortKey('b') > $collator->getSortKey('ä'));
$collator->setStrength(Collator::PRIMARY);
show($collator->compare('ä', 'A'), $collator->getStrength());
show($collator->setAttribute(Collator::STRENGTH, Collator::DEFAULT_VALUE), $collator->getStrength());
show(collator_compare($collator, "\xff", 'a'), intl_get_error_message(), $collator->getErrorCode(), $collator->getErrorMessage());
show($collator->setAttribute(0, 99), intl_get_error_message(), intl_error_name(1), intl_is_failure(1), intl_is_failure(-128));
attempt(fn() => new Collator(str_repeat('a', 200)));
attempt(fn() => clone $collator);
ini_set('intl.use_exceptions', '1');
attempt(fn() => $collator->getAttribute(99));
--EXPECT--
[["1.5",2,"9","10"]]
[["1.5","10",2,"9"]]
[["1.5",2,"9","10"]]
[{"a":"apfel","ae":"Äpfel","b":"Birne","z":"Zebra"}]
[["apfel","Birne","Zebra","Äpfel"],"sv","sv"]
[[16,21,16,16,16,2,16,16],-1,1]
[1,-1,true]
[0,0]
[true,2]
[false,"collator_compare(): Error converting first argument to UTF-16: U_INVALID_CHAR_FOUND",10,"collator_compare(): Error converting first argument to UTF-16: U_INVALID_CHAR_FOUND"]
[false,"Collator::setAttribute(): Error setting attribute value: U_ILLEGAL_ARGUMENT_ERROR","U_ILLEGAL_ARGUMENT_ERROR",true,false]
IntlException: Collator::__construct(): Locale string too long, should be no longer than 156 characters
Error: Trying to clone an uncloneable object of class Collator
IntlException: Collator::getAttribute(): Error getting attribute value
