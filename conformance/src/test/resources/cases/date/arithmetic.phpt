--TEST--
Intervals and periods across month ends and clock changes
--FILE--
<?php
$zone = new DateTimeZone('America/New_York');
$night = new DateTimeImmutable('2023-11-05 00:30', $zone);
foreach ([$night->add(new DateInterval('PT2H')), $night->modify('+2 hours'), $night->sub(new DateInterval('P8M')), $night->setTime(1, 30), $night->setISODate(2021, 53)] as $other) {
    echo $other->format('Y-m-d H:i T I'), ' ', $night->diff($other)->format('%R %y-%m-%d %H:%I %a'), ' ', $other <=> $night, "\n";
}
$step = new DateInterval('P1M');
$step->d += 1;
foreach (new DatePeriod(new DateTime('2024-01-30'), $step, 3, DatePeriod::EXCLUDE_START_DATE) as $index => $date) echo $index, ' ', $date->format('jS M, o-W'), "\n";
$period = DatePeriod::createFromISO8601String('R2/2024-02-28T00:00:00Z/P1D');
try { $period->recurrences = 9; } catch (Error $e) { echo $e->getMessage(), "\n"; }
echo json_encode(unserialize(serialize($period))), "\n", json_encode($zone->getTransitions(1672531200, 1704067200)), "\n";
var_dump($night, DateInterval::createFromDateString('2 weekdays'), new DateTimeZone('-0330'));
echo gmdate('r', PHP_INT_MAX), ' ', json_encode(date_sun_info(1718928000, 69.6, 18.9)), "\n";
--EXPECT--
2023-11-05 01:30 EST 0 + 0-0-0 02:00 0 1
2023-11-05 02:30 EST 0 + 0-0-0 03:00 0 1
2023-03-05 00:30 EST 0 - 0-8-0 00:00 245 -1
2023-11-05 01:30 EDT 1 + 0-0-0 01:00 0 1
2022-01-03 00:30 EST 0 - 1-10-2 00:00 671 -1
0 2nd Mar, 2024-09
1 3rd Apr, 2024-14
2 4th May, 2024-18
Cannot modify readonly property DatePeriod::$recurrences
{"start":{"date":"2024-02-28 00:00:00.000000","timezone_type":1,"timezone":"+00:00"},"current":null,"end":null,"interval":{"y":0,"m":0,"d":1,"h":0,"i":0,"s":0,"f":0,"invert":0,"days":false,"from_string":false},"recurrences":3,"include_start_date":true,"include_end_date":false}
[{"ts":1672531200,"time":"2023-01-01T00:00:00+00:00","offset":-18000,"isdst":false,"abbr":"EST"},{"ts":1678604400,"time":"2023-03-12T07:00:00+00:00","offset":-14400,"isdst":true,"abbr":"EDT"},{"ts":1699164000,"time":"2023-11-05T06:00:00+00:00","offset":-18000,"isdst":false,"abbr":"EST"}]
object(DateTimeImmutable)#2 (3) {
  ["date"]=>
  string(26) "2023-11-05 00:30:00.000000"
  ["timezone_type"]=>
  int(3)
  ["timezone"]=>
  string(16) "America/New_York"
}
object(DateInterval)#9 (2) {
  ["from_string"]=>
  bool(true)
  ["date_string"]=>
  string(10) "2 weekdays"
}
object(DateTimeZone)#8 (2) {
  ["timezone_type"]=>
  int(1)
  ["timezone"]=>
  string(6) "-03:30"
}
Sun, 04 Dec 292277026596 15:30:07 +0000 {"sunrise":true,"sunset":true,"transit":1718966779,"civil_twilight_begin":true,"civil_twilight_end":true,"nautical_twilight_begin":true,"nautical_twilight_end":true,"astronomical_twilight_begin":true,"astronomical_twilight_end":true}
