--TEST--
Dates are read in free notation and by a format
--FILE--
<?php
date_default_timezone_set('Europe/Berlin');
$base = mktime(15, 30, 0, 1, 31, 2024);
foreach (['+1 month', 'last day of next month noon', 'second friday of March 2025', 'monday next week', '3 weekdays ago', '2024-W10-3', 'July 4th, 76 9pm EDT',
    '10/Oct/2020:13:55:36 -0700', '@-1.5', '2024-03-31 02:30', '1 III 2001 0815', 'back of 7pm', 'soon'] as $text) {
    echo $text, ': ', ($time = strtotime($text, $base)) === false ? 'false' : date('D c T', $time), "\n";
}
echo json_encode(date_parse('2023-02-30 25:00 +2 days Mars/Olympus')), "\n";
foreach ([['!d/m/y g:i A', '05/11/69 12:07 am'], ['Y z|', '2024 59'], ['U.v e', '86400.25 Asia/Tokyo'], ['Y-m-d', '2024-01'], ['!Y+', '2024 and more']] as [$format, $text]) {
    $date = DateTimeImmutable::createFromFormat($format, $text);
    echo $date ? $date->format('c u e') : 'false', ' ', json_encode(DateTime::getLastErrors()), "\n";
}
try { new DateTime('10:00 11:00'); } catch (DateMalformedStringException $e) { echo $e->getMessage(), "\n"; }
--EXPECT--
+1 month: Sat 2024-03-02T15:30:00+01:00 CET
last day of next month noon: Thu 2024-02-29T12:00:00+01:00 CET
second friday of March 2025: Fri 2025-03-14T00:00:00+01:00 CET
monday next week: Mon 2024-02-05T00:00:00+01:00 CET
3 weekdays ago: Fri 2024-01-26T15:30:00+01:00 CET
2024-W10-3: Wed 2024-03-06T00:00:00+01:00 CET
July 4th, 76 9pm EDT: Mon 1976-07-05T02:00:00+01:00 CET
10/Oct/2020:13:55:36 -0700: Sat 2020-10-10T22:55:36+02:00 CEST
@-1.5: Thu 1970-01-01T00:59:58+01:00 CET
2024-03-31 02:30: Sun 2024-03-31T03:30:00+02:00 CEST
1 III 2001 0815: Thu 2001-03-01T08:15:00+01:00 CET
back of 7pm: Wed 2024-01-31T19:15:00+01:00 CET
soon: false
{"year":2023,"month":2,"day":30,"hour":5,"minute":0,"second":0,"fraction":0,"warning_count":1,"warnings":{"38":"The parsed date was invalid"},"error_count":2,"errors":{"11":"Unexpected character","25":"The timezone could not be found in the database"},"is_localtime":true,"zone_type":0,"relative":{"year":0,"month":0,"day":2,"hour":0,"minute":0,"second":0}}
2069-11-05T00:07:00+01:00 000000 Europe/Berlin false
2024-02-29T00:00:00+01:00 000000 Europe/Berlin false
1970-01-02T00:00:00+09:00 250000 Asia/Tokyo false
false {"warning_count":0,"warnings":[],"error_count":1,"errors":{"7":"Not enough data available to satisfy format"}}
2024-01-01T00:00:00+01:00 000000 Europe/Berlin {"warning_count":1,"warnings":{"4":"Trailing data"},"error_count":0,"errors":[]}
Failed to parse time string (10:00 11:00) at position 6 (1): Double time specification
