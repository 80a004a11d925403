--TEST--
The procedural interface of intl
--FILE--
<?php
require __DIR__ . '/inspect.inc';
locale_set_default('en_US');
$collator = collator_create('cs_CZ');
$numbers = numfmt_create('de_DE', NumberFormatter::DECIMAL);
$currency = numfmt_create('en_US', NumberFormatter::CURRENCY);
$dates = datefmt_create('de', IntlDateFormatter::MEDIUM, IntlDateFormatter::SHORT, 'Asia/Tokyo');
$message = msgfmt_create('de_DE', '{0,number} Stück');
$calendar = intlcal_create_instance('Europe/Prague', 'de_DE');
$zone = intltz_create_time_zone('Europe/Prague');
$greek = transliterator_create('Latin-Greek');
$bundle = resourcebundle_create('de', 'ICUDATA-curr');
print_calls('locale_canonicalize locale_get_all_variants locale_get_display_region locale_get_display_script locale_get_display_variant locale_get_keywords locale_get_primary_language locale_get_region locale_get_script locale_is_right_to_left locale_parse', ['sl-Latn-IT-nedis'], ['ar_EG@currency=EUR']);
print_calls('locale_get_display_name locale_add_likely_subtags locale_minimize_subtags', ['zh_TW'], ['en_Latn_US']);
print_calls('intltz_count_equivalent_ids intltz_get_canonical_id intltz_get_iana_id intltz_get_region intltz_get_windows_id', ['Asia/Calcutta']);
$words = ['chata', 'hrad', 'cena'];
print_results(
    fn() => [collator_sort($collator, $words), $words, collator_get_locale($collator, Locale::VALID_LOCALE)],
    fn() => [collator_sort_with_sort_keys($collator, $words), $words, strcmp(collator_get_sort_key($collator, 'ch'), collator_get_sort_key($collator, 'h')) > 0],
    fn() => [numfmt_parse($numbers, '1.234,5'), numfmt_format_currency($currency, 1.5, 'EUR'), numfmt_parse_currency($currency, '$2.50', $code), $code],
    fn() => [numfmt_set_pattern($numbers, '#0.0'), numfmt_set_attribute($numbers, NumberFormatter::FRACTION_DIGITS, 3), numfmt_set_symbol($numbers, NumberFormatter::DECIMAL_SEPARATOR_SYMBOL, '!'), numfmt_set_text_attribute($numbers, NumberFormatter::NEGATIVE_PREFIX, 'minus '), numfmt_format($numbers, -2.5)],
    fn() => [datefmt_format($dates, 0), datefmt_parse($dates, '02.01.1970, 09:00'), datefmt_localtime($dates, '02.01.1970, 09:00')['tm_mday']],
    fn() => [datefmt_set_calendar($dates, IntlDateFormatter::GREGORIAN), datefmt_set_pattern($dates, 'y D HH'), datefmt_set_timezone($dates, 'UTC'), datefmt_format($dates, 90000)],
    fn() => [msgfmt_format($message, [1234]), msgfmt_parse($message, '7 Stück'), msgfmt_set_pattern($message, '<{0}>'), msgfmt_format($message, ['x'])],
    fn() => [intlcal_get_time(intlcal_from_date_time('2020-02-29 UTC')), intlcal_get_locale($calendar, Locale::VALID_LOCALE), abs(intlcal_get_now() / 1000 - time()) < 60],
    fn() => [in_array('de_DE', intlcal_get_available_locales()), iterator_to_array(intlcal_get_keyword_values_for_locale('calendar', 'th_TH', true))],
    fn() => [intlcal_set_time_zone($calendar, 'Asia/Tokyo'), intlcal_get_time_zone($calendar)->getID()],
    fn() => array_map(intltz_get_id(...), [intltz_create_default(), intltz_get_gmt(), intltz_get_unknown(), intltz_from_date_time_zone(new DateTimeZone('Asia/Tokyo'))]),
    fn() => [iterator_to_array(intltz_create_enumeration('CZ')), iterator_to_array(intltz_create_time_zone_id_enumeration(IntlTimeZone::TYPE_CANONICAL, 'NZ'))],
    fn() => [intltz_get_equivalent_id('Asia/Calcutta', 1), intltz_get_id_for_windows_id('Tokyo Standard Time'), preg_match('/^20\d\d[a-z]$/', intltz_get_tz_data_version())],
    fn() => [intltz_get_offset($zone, 1593561600e3, false, $raw, $saving), $raw, $saving],
    fn() => [locale_accept_from_http('de-CH;q=0.9,fr;q=0.5'), locale_compose(['language' => 'de', 'region' => 'CH']), locale_filter_matches('de-CH', 'de'), locale_lookup(['fr', 'de'], 'de-CH')],
    fn() => [resourcebundle_count($bundle) > 0, resourcebundle_get($bundle, 'Currencies')['EUR'][1], in_array('de', resourcebundle_locales(''))],
    fn() => [transliterator_create_from_rules('a > b;')->transliterate('banana'), in_array('Latin-Greek', transliterator_list_ids())],
);
print_calls('collator_get_error_code collator_get_error_message', [$collator]);
print_calls('numfmt_get_error_code numfmt_get_error_message numfmt_get_locale', [$numbers]);
print_calls('datefmt_get_error_code datefmt_get_error_message datefmt_get_locale', [$dates]);
print_calls('msgfmt_get_error_code msgfmt_get_error_message msgfmt_get_locale', [$message]);
print_calls('intlcal_get_error_code intlcal_get_error_message', [$calendar]);
print_calls('intltz_get_error_code intltz_get_error_message', [$zone]);
print_calls('transliterator_get_error_code transliterator_get_error_message', [$greek]);
print_calls('resourcebundle_get_error_code resourcebundle_get_error_message', [$bundle]);
print_calls('intl_get_error_code locale_get_default', []);
--EXPECT--
locale_canonicalize: "sl_Latn_IT_NEDIS" "ar_EG@currency=EUR"
locale_get_all_variants: ["NEDIS"] []
locale_get_display_region: "Italy" "Egypt"
locale_get_display_script: "Latin" ""
locale_get_display_variant: "Natisone dialect" ""
locale_get_keywords: NULL ["currency" => "EUR"]
locale_get_primary_language: "sl" "ar"
locale_get_region: "IT" "EG"
locale_get_script: "Latn" ""
locale_is_right_to_left: false true
locale_parse: ["language" => "sl", "script" => "Latn", "region" => "IT", "variant0" => "NEDIS"] ["language" => "ar", "region" => "EG"]
locale_get_display_name: "Chinese (Taiwan)" "English (Latin, United States)"
locale_add_likely_subtags: "zh_Hant_TW" "en_Latn_US"
locale_minimize_subtags: "zh_TW" "en"
intltz_count_equivalent_ids: 3
intltz_get_canonical_id: "Asia/Calcutta"
intltz_get_iana_id: "Asia/Kolkata"
intltz_get_region: "IN"
intltz_get_windows_id: "India Standard Time"
[true, ["cena", "hrad", "chata"], "cs"]
[true, ["cena", "hrad", "chata"], true]
[1234.5, "€1.50", 2.5, "USD"]
[true, true, true, true, "minus 2!500"]
["01.01.1970, 09:00", 86400, 2]
[true, true, true, "1970 2 01"]
["1.234 Stück", [7], true, "<x>"]
[1582934400000.0, "de_DE", true]
[true, ["buddhist", "gregorian"]]
[true, "Asia/Tokyo"]
["Etc/UTC", "GMT", "Etc/Unknown", "Asia/Tokyo"]
[["Europe/Prague"], ["Pacific/Auckland", "Pacific/Chatham"]]
["Asia/Kolkata", "Asia/Tokyo", 1]
[true, 3600000, 3600000]
["de_CH", "de_CH", true, "de"]
[true, "Euro", true]
["bbnbnb", true]
collator_get_error_code: 0
collator_get_error_message: "U_ZERO_ERROR"
numfmt_get_error_code: 0
numfmt_get_error_message: "U_ZERO_ERROR"
numfmt_get_locale: "de_DE"
datefmt_get_error_code: 0
datefmt_get_error_message: "U_ZERO_ERROR"
datefmt_get_locale: "de"
msgfmt_get_error_code: 0
msgfmt_get_error_message: "U_ZERO_ERROR"
msgfmt_get_locale: "de_DE"
intlcal_get_error_code: 0
intlcal_get_error_message: "U_ZERO_ERROR"
intltz_get_error_code: 0
intltz_get_error_message: "U_ZERO_ERROR"
transliterator_get_error_code: 0
transliterator_get_error_message: "U_ZERO_ERROR"
resourcebundle_get_error_code: 0
resourcebundle_get_error_message: "U_ZERO_ERROR"
intl_get_error_code: 0
locale_get_default: "en_US"
