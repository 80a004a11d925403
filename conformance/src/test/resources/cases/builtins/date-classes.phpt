--TEST--
Getters, setters and factories of the date classes
--FILE--
<?php
require __DIR__ . '/inspect.inc';
date_default_timezone_set('UTC');
foreach ([DateTime::class, DateTimeImmutable::class] as $class) {
    $date = $class::createFromTimestamp(-1.25)->setTimezone(new DateTimeZone('Asia/Kolkata'));
    print_getters($date, 'getTimezone getOffset getTimestamp getMicrosecond');
    print_results(
        fn () => $date->setDate(2024, 2, 30)->setMicrosecond(7),
        fn () => $date->setTimestamp(86400),
        fn () => $date->setMicrosecond(1000000),
        fn () => $class::createFromTimestamp(NAN),
        fn () => $class::createFromInterface(new DateTime('2020-01-01 EST')),
    );
}
print_results(
    fn () => [DateTime::createFromImmutable(new DateTimeImmutable('@5')), DateTimeImmutable::createFromMutable(new DateTime('@6'))],
    fn () => [new DateTimeZone('Australia/Lord_Howe')->getOffset(new DateTime('2024-01-01')), DateTimeZone::listAbbreviations()['z']],
    fn () => DateTimeZone::listIdentifiers(DateTimeZone::PER_COUNTRY, 'de'),
    fn () => DateTimeZone::listIdentifiers(DateTimeZone::PER_COUNTRY),
);
foreach (['Asia/Tokyo', 'edt', '-0330'] as $name) print_getters(new DateTimeZone($name), 'getName getLocation');
foreach ([2, new DateTime('2024-01-03')] as $end) {
    $period = new DatePeriod(new DateTimeImmutable('2024-01-01'), new DateInterval('P1D'), $end, DatePeriod::EXCLUDE_START_DATE);
    print_getters($period, 'getStartDate getEndDate getDateInterval getRecurrences');
    print_results(fn () => iterate_manually($period->getIterator()));
}
--EXPECT--
getTimezone=DateTimeZone; getOffset=19800; getTimestamp=-2; getMicrosecond=750000; end
DateTime(2024-03-01 05:29:58.000007 Asia/Kolkata)
DateTime(1970-01-02 05:30:00.000000 Asia/Kolkata)
DateRangeError: DateTime::setMicrosecond(): Argument #1 ($microsecond) must be between 0 and 999999, 1000000 given
DateRangeError: DateTime::createFromTimestamp(): Argument #1 ($timestamp) must be a finite number between -9223372036854775808 and 9223372036854775807.999999, NAN given
DateTime(2020-01-01 00:00:00.000000 EST)
getTimezone=DateTimeZone; getOffset=19800; getTimestamp=-2; getMicrosecond=750000; end
DateTimeImmutable(2024-03-01 05:29:58.000007 Asia/Kolkata)
DateTimeImmutable(1970-01-02 05:30:00.000000 Asia/Kolkata)
DateRangeError: DateTimeImmutable::setMicrosecond(): Argument #1 ($microsecond) must be between 0 and 999999, 1000000 given
DateRangeError: DateTimeImmutable::createFromTimestamp(): Argument #1 ($timestamp) must be a finite number between -9223372036854775808 and 9223372036854775807.999999, NAN given
DateTimeImmutable(2020-01-01 00:00:00.000000 EST)
[DateTime(1970-01-01 00:00:05.000000 +00:00), DateTimeImmutable(1970-01-01 00:00:06.000000 +00:00)]
[39600, [["dst" => false, "offset" => 0, "timezone_id" => NULL]]]
[]
ValueError: DateTimeZone::listIdentifiers(): Argument #2 ($countryCode) must be a two-letter ISO 3166-1 compatible country code when argument #1 ($timezoneGroup) is DateTimeZone::PER_COUNTRY
getName="Asia/Tokyo"; getLocation=["country_code" => "JP", "latitude" => 35.654439999999994, "longitude" => 139.74471999999997, "comments" => ""]; end
getName="EDT"; getLocation=false; end
getName="-03:30"; getLocation=false; end
getStartDate=DateTimeImmutable(2024-01-01 00:00:00.000000 UTC); getEndDate=NULL; getDateInterval=DateInterval; getRecurrences=2; end
[[0, DateTimeImmutable(2024-01-02 00:00:00.000000 UTC)], [1, DateTimeImmutable(2024-01-03 00:00:00.000000 UTC)]]
getStartDate=DateTimeImmutable(2024-01-01 00:00:00.000000 UTC); getEndDate=DateTimeImmutable(2024-01-03 00:00:00.000000 UTC); getDateInterval=DateInterval; getRecurrences=NULL; end
[[0, DateTimeImmutable(2024-01-02 00:00:00.000000 UTC)]]
