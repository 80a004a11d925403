--TEST--
Time zone data before 1970, from recent releases, and far in the future
--FILE--
<?php
require __DIR__ . '/inspect.inc';
foreach ([
    ['Europe/Oslo', '1960-06-15'], ['Europe/Amsterdam', '1930-01-01'], ['Atlantic/Reykjavik', '1950-07-01'], ['Africa/Accra', '1800-01-01'],
    ['America/Vancouver', '2027-01-15'], ['Africa/Casablanca', '2026-12-01'], ['America/Coyhaique', '2025-07-01'], ['Europe/Dublin', '2024-01-01'],
    ['US/Eastern', '2500-07-01'], ['Australia/Lord_Howe', '9999-01-01'], ['America/Nuuk', '2100-03-28'], ['Asia/Gaza', '2073-09-10'],
] as [$identifier, $date]) echo new DateTime("$date 12:00", new DateTimeZone($identifier))->format('e c T I'), "\n";
$zone = new DateTimeZone('Europe/Berlin');
foreach ([[323830800, 338950800], [323830799, 338950801], [846378000, 859683600], [5, 1]] as [$begin, $end]) {
    print_results(fn () => array_column($zone->getTransitions($begin, $end), 'ts'));
}
print_results(fn () => [DateTime::createFromTimestamp(PHP_INT_MIN + 86400)->setTimezone($zone)->format('T'), new DateTimeZone('#version')]);
foreach (['+5', '+530', '+5:3', '+05:30', '+053015', '+05:30:15', '+12:', '+12345'] as $offset) print_results(fn () => new DateTimeZone($offset)->getName());
--EXPECT--
Europe/Oslo 1960-06-15T12:00:00+02:00 CEST 1
Europe/Amsterdam 1930-01-01T12:00:00+00:19 AMT 0
Atlantic/Reykjavik 1950-07-01T12:00:00+00:00 +00 1
Africa/Accra 1800-01-01T12:00:00-00:00 LMT 0
America/Vancouver 2027-01-15T12:00:00-07:00 MST 0
Africa/Casablanca 2026-12-01T12:00:00+00:00 +00 0
America/Coyhaique 2025-07-01T12:00:00-03:00 -03 0
Europe/Dublin 2024-01-01T12:00:00+00:00 GMT 1
US/Eastern 2500-07-01T12:00:00-04:00 EDT 1
Australia/Lord_Howe 9999-01-01T12:00:00+11:00 +11 1
America/Nuuk 2100-03-28T12:00:00-01:00 -01 1
Asia/Gaza 2073-09-10T12:00:00+02:00 EET 0
[323830800]
[323830799, 323830800, 338950800]
[846378000, 846378000, 859683600]
[5]
DateInvalidTimeZoneException: DateTimeZone::__construct(): Unknown or bad timezone (#version)
"+05:00"
"+05:30"
"+05:03"
"+05:30"
"+05:30:15"
"+05:30:15"
"+12:00"
DateInvalidTimeZoneException: DateTimeZone::__construct(): Unknown or bad timezone (+12345)
