--TEST--
Calendar conversions, month names and Easter
--FILE--
<?php
require __DIR__ . '/inspect.inc';
print_calls('gregoriantojd juliantojd jewishtojd frenchtojd', [1, 1, 1], [2, 29, 2024], [13, 5, 11], [7, 15, 5784], [11, 25, -4714], [1, 1, 0]);
print_calls('jdtogregorian jdtojulian jdtojewish jdtofrench jddayofweek jdtounix', [0], [1], [347998], [2380952], [2460390]);
print_calls('cal_to_jd cal_from_jd', [CAL_JULIAN, 3, 1, 1900]);
print_calls('cal_from_jd', [2460000, CAL_GREGORIAN], [2460000, CAL_JEWISH], [2380000, CAL_FRENCH], [1, 9]);
print_calls('cal_days_in_month', [CAL_GREGORIAN, 2, 1900], [CAL_JULIAN, 2, 1900], [CAL_JEWISH, 2, 5784], [CAL_FRENCH, 13, 14], [CAL_GREGORIAN, 13, 1]);
print_calls('cal_info', [CAL_JEWISH], [9]);
print_calls('jdmonthname', ...array_map(fn($mode) => [2380000, $mode], range(0, 5)));
print_calls('jddayofweek', [2460390, CAL_DOW_LONG], [2460390, CAL_DOW_SHORT]);
print_calls('easter_days', [1492], [1700], [1700, CAL_EASTER_ROMAN], [2024], [2024, CAL_EASTER_ALWAYS_JULIAN], [0]);
print_calls('easter_date unixtojd', [2024], [-1]);
foreach ([0, CAL_JEWISH_ADD_ALAFIM_GERESH, CAL_JEWISH_ADD_ALAFIM | CAL_JEWISH_ADD_GERESHAYIM] as $flags) {
    echo iconv('ISO-8859-8', 'UTF-8', jdtojewish(2460385, true, $flags)), "\n";
}
--EXPECT--
gregoriantojd: 1721426 2460370 0 3833819 1 0
juliantojd: 1721424 2460383 0 3833860 0 0
jewishtojd: 347998 1086941 351989 2460395 0 0
frenchtojd: 2375840 0 2379856 0 0 0
jdtogregorian: "0/0/0" "11/25/-4714" "9/7/-3761" "9/22/1806" "3/20/2024"
jdtojulian: "0/0/0" "1/2/-4713" "10/7/-3761" "9/10/1806" "3/7/2024"
jdtojewish: "0/0/0" "0/0/0" "1/1/1" "1/10/5567" "7/10/5784"
jdtofrench: "0/0/0" "0/0/0" "0/0/0" "13/5/14" "0/0/0"
jddayofweek: 1 2 1 1 3
jdtounix: ValueError: jday must be between 2440588 and 106751993607888 ValueError: jday must be between 2440588 and 106751993607888 ValueError: jday must be between 2440588 and 106751993607888 ValueError: jday must be between 2440588 and 106751993607888 1710892800
cal_to_jd: 2415093
cal_from_jd: ArgumentCountError: cal_from_jd() expects exactly 2 arguments, 4 given
cal_from_jd: ["date" => "2/24/2023", "month" => 2, "day" => 24, "year" => 2023, "dow" => 5, "abbrevdayname" => "Fri", "dayname" => "Friday", "abbrevmonth" => "Feb", "monthname" => "February"] ["date" => "7/3/5783", "month" => 7, "day" => 3, "year" => 5783, "dow" => 5, "abbrevdayname" => "Fri", "dayname" => "Friday", "abbrevmonth" => "Adar", "monthname" => "Adar"] ["date" => "5/23/12", "month" => 5, "day" => 23, "year" => 12, "dow" => 1, "abbrevdayname" => "Mon", "dayname" => "Monday", "abbrevmonth" => "Pluviose", "monthname" => "Pluviose"] ValueError: cal_from_jd(): Argument #2 ($calendar) must be a valid calendar ID
cal_days_in_month: 28 29 29 5 ValueError: Invalid date
cal_info: ["months" => [1 => "Tishri", 2 => "Heshvan", 3 => "Kislev", 4 => "Tevet", 5 => "Shevat", 6 => "Adar I", 7 => "Adar II", 8 => "Nisan", 9 => "Iyyar", 10 => "Sivan", 11 => "Tammuz", 12 => "Av", 13 => "Elul"], "abbrevmonths" => [1 => "Tishri", 2 => "Heshvan", 3 => "Kislev", 4 => "Tevet", 5 => "Shevat", 6 => "Adar I", 7 => "Adar II", 8 => "Nisan", 9 => "Iyyar", 10 => "Sivan", 11 => "Tammuz", 12 => "Av", 13 => "Elul"], "maxdaysinmonth" => 30, "calname" => "Jewish", "calsymbol" => "CAL_JEWISH"] ValueError: cal_info(): Argument #1 ($calendar) must be a valid calendar ID
jdmonthname: "Feb" "February" "Feb" "February" "Adar" "Pluviose"
jddayofweek: "Wednesday" "Wed"
easter_days: 32 10 21 10 32 ValueError: easter_days(): Argument #1 ($year) must be between 1 and 7378697629483820644
easter_date: 1711843200 ValueError: easter_date(): Argument #1 ($year) must be between 1 and 7378697629483820644
unixtojd: 2440588 ValueError: unixtojd(): Argument #1 ($timestamp) must be greater than or equal to 0
ה אדר ב' התשפד
ה אדר ב' ה'תשפד
ה' אדר ב' ה אלפים תשפ"ד
