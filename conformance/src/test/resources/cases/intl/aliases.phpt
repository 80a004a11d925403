--TEST--
The procedural aliases and accessors of intl
--INI--
intl.default_locale=en_US
--FILE--
<?php
require __DIR__ . '/helpers.inc';
// Calls each function whose required arguments are the object and scalars.
$objects = [
    'collator' => fn() => new Collator('cs_CZ'),
    'numfmt' => fn() => new NumberFormatter('de_DE', NumberFormatter::PERCENT),
    'datefmt' => fn() => new IntlDateFormatter('de_DE', 2, 3, 'Asia/Tokyo'),
    'msgfmt' => fn() => new MessageFormatter('de_DE', '{0}'),
    'intltz' => fn() => IntlTimeZone::createTimeZone('Europe/Prague'),
    'intlcal' => fn() => IntlCalendar::fromDateTime('2020-02-29 12:00 UTC', 'de_DE'),
    'intlgregcal' => fn() => IntlCalendar::fromDateTime('2020-02-29 12:00 UTC', 'de_DE'),
    'transliterator' => fn() => Transliterator::create('Latin-Greek'),
];
foreach ($objects as $prefix => $create) {
    $names = preg_grep("/^{$prefix}_(?!.*(error|sort|create_instance|get_locale))/", get_extension_funcs('intl'));
    sort($names);
    foreach ($names as $name) {
        $function = new ReflectionFunction($name);
        $types = array_map(fn($parameter) => (string) $parameter->getType(), $function->getParameters());
        if (!is_a($create(), $types[0] ?? '')) continue;
        $arguments = array_map(
            fn($type) => match ($type) { 'int' => str_ends_with($name, 'imum') ? 2 : 1, 'float' => 86400e3, 'bool' => false, $types[0] => $create(), default => null },
            array_slice($types, 0, $function->getNumberOfRequiredParameters()),
        );
        if (in_array(null, $arguments, true)) continue;
        $result = @$name(...$arguments);
        show($name, is_object($result) ? $result::class : $result);
    }
}
--EXPECT--
["collator_get_attribute",21]
["collator_get_strength",2]
["collator_set_attribute",false]
["collator_set_strength",true]
["numfmt_get_attribute",1]
["numfmt_get_pattern","#,##0 %"]
["numfmt_get_symbol","."]
["numfmt_get_text_attribute"," %"]
["datefmt_get_calendar",1]
["datefmt_get_calendar_object","IntlGregorianCalendar"]
["datefmt_get_datetype",2]
["datefmt_get_pattern","dd.MM.y, HH:mm"]
["datefmt_get_timetype",3]
["datefmt_get_timezone","IntlTimeZone"]
["datefmt_get_timezone_id","Asia/Tokyo"]
["datefmt_is_lenient",true]
["datefmt_set_lenient",null]
["msgfmt_get_pattern","{0}"]
["intltz_get_display_name","Central European Standard Time"]
["intltz_get_dst_savings",3600000]
["intltz_get_id","Europe/Prague"]
["intltz_get_raw_offset",3600000]
["intltz_has_same_rules",true]
["intltz_to_date_time_zone","DateTimeZone"]
["intltz_use_daylight_time",true]
["intlcal_add",true]
["intlcal_after",false]
["intlcal_before",false]
["intlcal_clear",true]
["intlcal_equals",true]
["intlcal_field_difference",-50]
["intlcal_get",2020]
["intlcal_get_actual_maximum",11]
["intlcal_get_actual_minimum",0]
["intlcal_get_day_of_week_type",1]
["intlcal_get_first_day_of_week",2]
["intlcal_get_greatest_minimum",0]
["intlcal_get_least_maximum",11]
["intlcal_get_maximum",11]
["intlcal_get_minimal_days_in_first_week",4]
["intlcal_get_minimum",0]
["intlcal_get_repeated_wall_time_option",0]
["intlcal_get_skipped_wall_time_option",0]
["intlcal_get_time",1582977600000.0]
["intlcal_get_time_zone","IntlTimeZone"]
["intlcal_get_type","gregorian"]
["intlcal_get_weekend_transition",86400000]
["intlcal_in_daylight_time",false]
["intlcal_is_equivalent_to",true]
["intlcal_is_lenient",true]
["intlcal_is_set",true]
["intlcal_is_weekend",true]
["intlcal_set",true]
["intlcal_set_first_day_of_week",true]
["intlcal_set_lenient",true]
["intlcal_set_minimal_days_in_first_week",true]
["intlcal_set_repeated_wall_time_option",true]
["intlcal_set_skipped_wall_time_option",true]
["intlcal_set_time",true]
["intlcal_to_date_time","DateTime"]
["intlgregcal_get_gregorian_change",-12219292800000.0]
["intlgregcal_is_leap_year",false]
["intlgregcal_set_gregorian_change",true]
["transliterator_create_inverse","Transliterator"]
