--TEST--
IntlDateFormatter, IntlTimeZone and IntlCalendar
--INI--
intl.default_locale=en_US
--FILE--
<?php
require __DIR__ . '/helpers.inc';
foreach (['en_US', 'de_DE', 'ja_JP'] as $locale) {
    foreach ([0, 1, 2, 3] as $style) echo new IntlDateFormatter($locale, $style, $style, 'Europe/Prague')->format(1593600000), '|';
    echo "\n";
}
$formatter = datefmt_create('en_US', IntlDateFormatter::NONE, IntlDateFormatter::NONE, new DateTimeZone('+02:30'), null, 'y-M-d HH:mm:ss.SSS');
foreach ([0, '100.5', new DateTimeImmutable('2020-01-02 03:04:05.678 UTC'), 'x', null] as $value) {
    show($formatter->format($value), $formatter->getErrorCode());
}
show($formatter->getTimeZoneId(), $formatter->getPattern(), $formatter->getCalendar());
$formatter->setPattern('y-M-d');
$formatter->setTimeZone('UTC');
$offset = 2;
show($formatter->format(['tm_year' => 100, 'tm_mday' => 2]));
show($formatter->parse('2020-13-45'), $formatter->parse('é 2020-1-1 x', $offset), $offset, $formatter->parse('x'), $formatter->isLenient());
show(array_slice($formatter->localtime('2020-3-4'), 3));
$formatter->setLenient(false);
show($formatter->parse('2020-13-45'), $formatter->getErrorMessage());
show(new IntlDateFormatter('en@calendar=hebrew', 1, -1, 'UTC', IntlDateFormatter::TRADITIONAL)->format(0));
show(new IntlDateFormatter('th_TH', 1, -1, 'UTC')->format(0), new IntlDateFormatter('en', -1, -1, 'UTC')->format(0));
show(new IntlDateFormatter('en', IntlDateFormatter::RELATIVE_FULL, -1, 'UTC')->format(0), new IntlDatePatternGenerator('de')->getBestPattern('yMMMd'));
show(IntlDateFormatter::formatObject(new DateTime('2020-01-01 +02:00'), [0, 0], 'fr'), datefmt_format_object(new DateTime('2020-01-01 UTC'), 'QQQQ', 'en'));
attempt(fn() => new IntlDateFormatter('en', 0, 0, 'Foo/Bar'));

$zone = IntlTimeZone::createTimeZone('Europe/Prague');
show($zone->getOffset(1593600000e3, false, $raw, $saving), $raw, $saving, $zone->getDisplayName(true, IntlTimeZone::DISPLAY_LONG, 'en'));
show($zone->toDateTimeZone(), $zone->useDaylightTime(), IntlTimeZone::getRegion('Europe/Prague'), IntlTimeZone::getRegion('Foo'));
show(IntlTimeZone::getCanonicalID('Japan', $isSystem), $isSystem, IntlTimeZone::getWindowsID('Asia/Tokyo'), IntlTimeZone::createTimeZone('Foo')->getID());
show(iterator_to_array(IntlTimeZone::createEnumeration('CZ')), $zone == clone $zone, IntlTimeZone::getGMT()->getID());

$calendar = IntlCalendar::fromDateTime('2020-01-31 12:00 Europe/Prague', 'de_DE');
$later = clone $calendar;
$later->add(IntlCalendar::FIELD_MONTH, 1);
intlcal_roll($later, IntlCalendar::FIELD_HOUR_OF_DAY, 1);
show($calendar::class, $later->toDateTime()->format('c e'), $later->after($calendar), $later->isWeekend(), $later->inDaylightTime());
show(array_map($later->get(...), range(0, 22)), $later->getActualMaximum(IntlCalendar::FIELD_DATE), $later->getFirstDayOfWeek());
show(array_map($later->getDayOfWeekType(...), range(1, 7)), $calendar->fieldDifference($later->getTime(), IntlCalendar::FIELD_DATE));
$later->set(IntlCalendar::FIELD_YEAR, 2024);
$later->setDateTime(2021, 5, 6, 7, 8);
show($later->getTime(), $later->isLeapYear(2024), IntlGregorianCalendar::createFromDate(2000, 0, 1)->getTime());
show(IntlCalendar::createInstance($zone, '@calendar=islamic')->getType(), new IntlGregorianCalendar('Asia/Tokyo', 'ja')->getTimeZone()->getID());
attempt(fn() => intlcal_get($later, 99));
--EXPECT--
Wednesday, July 1, 2020 at 12:40:00 PM Central European Summer Time|July 1, 2020 at 12:40:00 PM GMT+2|Jul 1, 2020, 12:40:00 PM|7/1/20, 12:40 PM|
Mittwoch, 1. Juli 2020 um 12:40:00 Mitteleuropäische Sommerzeit|1. Juli 2020 um 12:40:00 MESZ|01.07.2020, 12:40:00|01.07.20, 12:40|
2020年7月1日水曜日 12時40分00秒 中央ヨーロッパ夏時間|2020年7月1日 12:40:00 GMT+2|2020/07/01 12:40:00|2020/07/01 12:40|
["1970-1-1 02:30:00.000",0]
["1970-1-1 02:31:40.500",0]
["2020-1-2 05:34:05.678",0]
[false,1]
[false,1]
["GMT+02:30","y-M-d HH:mm:ss.SSS",1]
["2000-1-2"]
[1613260800,1577836800,10,false,true]
[{"tm_year":120,"tm_mday":4,"tm_wday":3,"tm_yday":64,"tm_mon":2,"tm_isdst":0}]
[false,"IntlDateFormatter::parse(): Date parsing failed: U_PARSE_ERROR"]
["23 Tevet 5730"]
["1 มกราคม 1970","19700101 12:00 AM"]
["Thursday, January 1, 1970","d. MMM y"]
["mercredi 1 janvier 2020 à 00:00:00 UTC+02:00","1st quarter"]
IntlException: IntlDateFormatter::__construct(): No such time zone: "Foo/Bar"
[true,3600000,3600000,"Central European Summer Time"]
[{"timezone_type":3,"timezone":"Europe/Prague"},true,"CZ",false]
["Asia/Tokyo",true,"Tokyo Standard Time","Etc/Unknown"]
[["Europe/Prague"],true,"GMT"]
["IntlGregorianCalendar","2020-02-29T13:00:00+01:00 Europe/Prague",true,true,false]
[[1,2020,1,9,4,29,60,7,5,1,1,13,0,0,0,3600000,0,2020,6,2020,2458909,46800000,0],29,2]
[[1,0,0,0,0,0,1],29]
[1622956080000.0,true,946684800000.0]
["islamic","Asia/Tokyo"]
ValueError: intlcal_get(): Argument #2 ($field) must be a valid field
