--TEST--
The procedural date API
--FILE--
<?php
require __DIR__ . '/inspect.inc';
date_default_timezone_set('Europe/Paris');
$zone = timezone_open('America/New_York');
print_calls('date_create date_create_immutable', ['2024-02-29 12:00'], ['2024-07-01', $zone], ['not a date']);
print_calls('date_create_from_format date_create_immutable_from_format', ['!d/m/Y', '31/04/2024'], ['Y-m-d H', '2024-01-01'], ['U.u', '5.25', $zone]);
$date = date_create('2024-03-09 12:00', $zone);
$interval = date_interval_create_from_date_string('1 day + 90 minutes');
print_results(
    fn () => [date_create('2024-02-30 25:00'), date_get_last_errors()],
    fn () => [date_add($date, $interval), date_offset_get($date), date_timestamp_get($date)],
    fn () => date_sub($date, new DateInterval('P1M')),
    fn () => date_format(date_modify($date, 'last day of next month'), DATE_RFC2822),
    fn () => date_modify($date, 'nonsense'),
    fn () => date_time_set(date_date_set($date, 2023, 14, 31), 25, 61, 1, 5),
    fn () => date_isodate_set($date, 2020, 53, 7),
    fn () => date_timestamp_set($date, -1),
    fn () => timezone_name_get(date_timezone_get(date_timezone_set($date, timezone_open('+05:45')))),
    fn () => date_interval_format(date_diff(date_create('2024-03-31'), date_create('2021-01-30 06:00')), '%R %y %M %d %H:%I %a %% %z'),
    fn () => date_parse_from_format('j M Y G:i T', '5 Jan 2021 7:08 EST'),
    fn () => [date_default_timezone_get(), gmmktime(1, 2, 3, 13, 32, 69), localtime(1720000000, true), getdate(1720000000)],
    fn () => [timezone_offset_get($zone, date_create('1880-01-01')), timezone_location_get($zone), timezone_open('Mars/Base')],
    fn () => timezone_transitions_get($zone, 1700000000, 1735000000),
    fn () => [timezone_identifiers_list(DateTimeZone::PER_COUNTRY, 'NZ'), timezone_identifiers_list(DateTimeZone::ARCTIC | DateTimeZone::UTC)],
    fn () => [timezone_abbreviations_list()['acdt'][0], preg_match('/^20\d\d\.\d+$/', timezone_version_get())],
);
print_calls('idate', ['y', 86400], ['z', 1720000000], ['B', 0], ['yy'], ['?']);
print_calls('checkdate', [2, 29, 2024], [2, 29, 1900], [13, 1, 1], [1, 1, 32768]);
print_calls('timezone_name_from_abbr', ['CET'], ['', 3600, 0], ['', -14400, 1], ['missing']);
set_error_handler(fn () => true, E_DEPRECATED);
print_calls('strftime gmstrftime', ['%a %e %b %Y %T %z|%j %U %V %C %D %I%p', 1720000000], ['']);
print_calls('date_sunrise date_sunset', [1720000000, SUNFUNCS_RET_STRING, 48.85, 2.35, 90.83, 2], [1720000000, SUNFUNCS_RET_TIMESTAMP, 48.85, 2.35], [1720000000, SUNFUNCS_RET_STRING, 89, 0]);
--EXPECT--
date_create: DateTime(2024-02-29 12:00:00.000000 Europe/Paris) DateTime(2024-07-01 00:00:00.000000 America/New_York) false
date_create_immutable: DateTimeImmutable(2024-02-29 12:00:00.000000 Europe/Paris) DateTimeImmutable(2024-07-01 00:00:00.000000 America/New_York) false
date_create_from_format: DateTime(2024-05-01 00:00:00.000000 Europe/Paris) false DateTime(1970-01-01 00:00:05.250000 +00:00)
date_create_immutable_from_format: DateTimeImmutable(2024-05-01 00:00:00.000000 Europe/Paris) false DateTimeImmutable(1970-01-01 00:00:05.250000 +00:00)
[false, ["warning_count" => 1, "warnings" => [17 => "The parsed date was invalid"], "error_count" => 1, "errors" => [11 => "Unexpected character"]]]
[DateTime(2024-03-10 13:30:00.000000 America/New_York), -14400, 1710091800]
DateTime(2024-02-10 13:30:00.000000 America/New_York)
"Sun, 31 Mar 2024 13:30:00 -0400"
[date_modify(): Failed to parse time string (nonsense) at position 0 (n): The timezone could not be found in the database] false
DateTime(2024-03-03 02:01:01.000005 America/New_York)
DateTime(2021-01-03 02:01:01.000005 America/New_York)
DateTime(1969-12-31 18:59:59.000000 America/New_York)
"+05:45"
"- 3 02 0 18:00 1155 % %z"
["year" => 2021, "month" => 1, "day" => 5, "hour" => 7, "minute" => 8, "second" => 0, "fraction" => 0.0, "warning_count" => 0, "warnings" => [], "error_count" => 0, "errors" => [], "is_localtime" => true, "zone_type" => 2, "zone" => -18000, "is_dst" => false, "tz_abbr" => "EST"]
["Europe/Paris", 3158442123, ["tm_sec" => 40, "tm_min" => 46, "tm_hour" => 11, "tm_mday" => 3, "tm_mon" => 6, "tm_year" => 124, "tm_wday" => 3, "tm_yday" => 184, "tm_isdst" => 1], ["seconds" => 40, "minutes" => 46, "hours" => 11, "mday" => 3, "wday" => 3, "mon" => 7, "year" => 2024, "yday" => 184, "weekday" => "Wednesday", "month" => "July", 0 => 1720000000]]
[timezone_open(): Unknown or bad timezone (Mars/Base)] [-17762, ["country_code" => "US", "latitude" => 40.71415999999999, "longitude" => -74.00639, "comments" => "Eastern (most areas)"], false]
[["ts" => 1700000000, "time" => "2023-11-14T22:13:20+00:00", "offset" => -18000, "isdst" => false, "abbr" => "EST"], ["ts" => 1710054000, "time" => "2024-03-10T07:00:00+00:00", "offset" => -14400, "isdst" => true, "abbr" => "EDT"], ["ts" => 1730613600, "time" => "2024-11-03T06:00:00+00:00", "offset" => -18000, "isdst" => false, "abbr" => "EST"]]
[["Pacific/Auckland", "Pacific/Chatham"], ["Arctic/Longyearbyen", "UTC"]]
[["dst" => true, "offset" => 37800, "timezone_id" => "Australia/Adelaide"], 1]
idate: 70 184 41 [idate(): idate format is one char] false [idate(): Unrecognized date format token] false
checkdate: true false false false
timezone_name_from_abbr: "Europe/Berlin" "Europe/Paris" "America/New_York" false
strftime: "Wed  3 Jul 2024 11:46:40 +0200|185 26 27 20 07/03/24 11AM" false
gmstrftime: "Wed  3 Jul 2024 09:46:40 +0000|185 26 27 20 07/03/24 09AM" false
date_sunrise: "05:51" 1719978663 false
date_sunset: "21:58" 1720036732 false
