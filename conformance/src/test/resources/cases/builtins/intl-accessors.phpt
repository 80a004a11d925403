--TEST--
Accessors of the intl classes
--FILE--
<?php
require __DIR__ . '/inspect.inc';
Locale::setDefault('en_US');
$calendar = IntlCalendar::fromDateTime('2020-02-29 12:00 UTC', 'de_DE');
$zone = IntlTimeZone::fromDateTimeZone(new DateTimeZone('Europe/Prague'));
$dates = new IntlDateFormatter('de_DE', IntlDateFormatter::MEDIUM, IntlDateFormatter::NONE, 'UTC');
$gregorian = IntlGregorianCalendar::createFromDateTime(2020, 1, 29, 12, 30);
$checker = new Spoofchecker();
print_results(
    fn() => [in_array('de_DE', IntlCalendar::getAvailableLocales()), iterator_to_array(IntlCalendar::getKeywordValuesForLocale('calendar', 'ja_JP', true)), abs(IntlCalendar::getNow() / 1000 - time()) < 60],
    fn() => array_map(fn($method) => $calendar->$method(IntlCalendar::FIELD_DAY_OF_MONTH), ['getActualMinimum', 'getGreatestMinimum', 'getLeastMaximum', 'getMaximum', 'getMinimum']),
    fn() => [$calendar->isEquivalentTo(clone $calendar), $calendar->roll(IntlCalendar::FIELD_DAY_OF_MONTH, 1), $calendar->getTime(), $calendar->getWeekendTransition(IntlCalendar::DOW_SUNDAY)],
    fn() => [$calendar->setMinimalDaysInFirstWeek(2), $calendar->setFirstDayOfWeek(3), $calendar->setRepeatedWallTimeOption(IntlCalendar::WALLTIME_FIRST), $calendar->setSkippedWallTimeOption(IntlCalendar::WALLTIME_NEXT_VALID)],
    fn() => [$gregorian->get(IntlCalendar::FIELD_MINUTE), $gregorian->getGregorianChange(), $gregorian->setGregorianChange(0), $gregorian->getGregorianChange()],
    fn() => [IntlChar::hasBinaryProperty('a', IntlChar::PROPERTY_ALPHABETIC), IntlChar::getIntPropertyMinValue(IntlChar::PROPERTY_GENERAL_CATEGORY), IntlChar::getIntPropertyMaxValue(IntlChar::PROPERTY_GENERAL_CATEGORY), count(IntlChar::getUnicodeVersion())],
    fn() => [IntlChar::getPropertyValueEnum(IntlChar::PROPERTY_BLOCK, 'greek'), IntlChar::getPropertyName(IntlChar::PROPERTY_BIDI_CLASS)],
    fn() => IntlChar::enumCharTypes(function ($start, $end, $type) { if ($start < 34) echo "$start-$end:$type "; }),
    fn() => [$dates->getDateType(), $dates->getTimeType(), intdiv($dates->parseToCalendar('02.01.1970'), 86400), $dates->setCalendar($calendar), $dates->getCalendarObject()->getFirstDayOfWeek()],
    fn() => [IntlTimeZone::countEquivalentIDs('Asia/Calcutta'), IntlTimeZone::getEquivalentID('Asia/Calcutta', 0), IntlTimeZone::getIanaID('Asia/Calcutta'), IntlTimeZone::getIDForWindowsID('Tokyo Standard Time'), strlen(IntlTimeZone::getTZDataVersion())],
    fn() => [IntlTimeZone::createDefault()->getID(), IntlTimeZone::getUnknown()->getID(), iterator_to_array(IntlTimeZone::createTimeZoneIDEnumeration(IntlTimeZone::TYPE_CANONICAL, 'CZ'))],
    fn() => [$zone->getDSTSavings(), $zone->getRawOffset(), $zone->hasSameRules(IntlTimeZone::getGMT())],
    fn() => [Locale::getDisplayLanguage('sl-IT-nedis', 'de'), Locale::getDisplayVariant('sl-IT-nedis', 'en'), MessageFormatter::parseMessage('en', '{0,number} items', '7 items')],
    fn() => [$checker->setRestrictionLevel(Spoofchecker::ASCII), $checker->isSuspicious('é'), $checker->setChecks(Spoofchecker::CHAR_LIMIT), $checker->setAllowedChars('[a-c]'), $checker->isSuspicious('abc'), $checker->isSuspicious('abd')],
);
print_getters($calendar, 'getMinimalDaysInFirstWeek getRepeatedWallTimeOption getSkippedWallTimeOption');
foreach (['createCharacterInstance', 'createLineInstance', 'createSentenceInstance'] as $factory) {
    $iterator = IntlBreakIterator::$factory('en');
    $iterator->setText("Hi, e\u{301}. Go-on");
    print_results(fn() => iterator_to_array($iterator, false));
}
--EXPECT--
[true, ["gregorian", "japanese"], true]
[1, 1, 28, 31, 1]
[true, true, 1580558400000.0, 86400000]
[true, true, true, true]
[30, -12219292800000.0, true, 0.0]
[true, 0, 29, 4]
[8, "Bidi_Class"]
0-32:15 32-33:12 33-36:23 NULL
[2, -1, 1, true, 3]
[3, "Asia/Calcutta", "Asia/Kolkata", "Asia/Tokyo", 5]
["Etc/UTC", "Etc/Unknown", ["Europe/Prague"]]
[3600000, 3600000, false]
["Slowenisch", "Natisone dialect", [7]]
[NULL, true, NULL, NULL, false, true]
getMinimalDaysInFirstWeek=2; getRepeatedWallTimeOption=1; getSkippedWallTimeOption=2; end
[0, 1, 2, 3, 4, 7, 8, 9, 10, 11, 12, 13, 14]
[0, 4, 9, 12, 14]
[0, 9, 14]
