--TEST--
Locale and ResourceBundle
--INI--
intl.default_locale=en_US
--FILE--
<?php
require __DIR__ . '/helpers.inc';
Locale::setDefault('de_AT');
show(Locale::getDefault(), ini_get('intl.default_locale'), Locale::getRegion(''), locale_get_display_language('fr'));
foreach (['zh-Hant-TW-var1-var22-x-p1-p2', 'i-klingon', 'sl_IT_nedis', 'de@collation=phonebook;currency=EUR'] as $tag) {
    show(Locale::parseLocale($tag), Locale::getPrimaryLanguage($tag), Locale::getScript($tag), Locale::getKeywords($tag));
}
show(Locale::getDisplayName('sr-Latn-RS', 'en'), Locale::getDisplayRegion('-CZ', 'fr'), Locale::getDisplayScript('zh-Hant', 'en'), Locale::getAllVariants('sl-nedis-rozaj'));
show(Locale::composeLocale(['language' => 'en', 'extlang' => ['a', 'b'], 'script' => 'Latn', 'variant0' => 'v', 'private' => ['p', 'q']]));
show(array_map(Locale::acceptFromHttp(...), ['xx,de-AT;q=0.8', 'xx', 'en-us,en;q=0.5', '', 'de-XX', 'fr;q=0.1,cs', ';;;', 'zh-TW']));
show(Locale::lookup(['de-DE', 'de'], 'de-DE-1996-x-a'), Locale::lookup(['de-DE'], 'de-DE', true), Locale::lookup(['fr'], 'de', false, 'en'));
show(Locale::filterMatches('de-DEVA', 'de-DE'), Locale::filterMatches('de-DE_1996', 'de-DE'), array_map(Locale::canonicalize(...), ['EN-us.utf8', 'de-u-co-phonebk', 'pt-br']));
show(Locale::isRightToLeft('ar'), Locale::addLikelySubtags('sr'), Locale::minimizeSubtags('en_Latn_US'));
attempt(fn() => Locale::composeLocale(['region' => 'US']));
$currencies = new ResourceBundle('de', 'ICUDATA-curr');
show($currencies['Currencies']['EUR'][1], iterator_to_array($currencies['Currencies']['USD']), count($currencies['Currencies']['USD']));
show($currencies->get('nope'), $currencies->getErrorMessage(), in_array('cs_CZ', ResourceBundle::getLocales('')));
attempt(fn() => new ResourceBundle('de', 'nope'));
--EXPECT--
["de_AT","de_AT","AT","Französisch"]
[{"language":"zh","script":"Hant","region":"TW","variant0":"VAR1","variant1":"VAR22","private0":"p1","private1":"p2"},"zh","Hant",null]
[{"grandfathered":"i-klingon"},"i-klingon",null,null]
[{"language":"sl","region":"IT","variant0":"NEDIS"},"sl","",null]
[{"language":"de"},"de","",{"collation":"phonebook","currency":"EUR"}]
["Serbian (Latin, Serbia)","Tchéquie","Traditional Han",["NEDIS","ROZAJ"]]
["en_a_b_Latn_v_x_p_q"]
[["de_AT",false,"en_US",false,"de","cs",false,"zh_Hant_TW"]]
["de-DE","de_de","en"]
[false,true,["en_US","de@collation=phonebook","pt_BR"]]
[true,"sr_Cyrl_RS","en"]
ValueError: Locale::composeLocale(): Argument #1 ($subtags) must contain a "language" key
["Euro",["$","US-Dollar"],2]
[null,"ResourceBundle::get(): Cannot load resource element 'nope': U_MISSING_RESOURCE_ERROR",true]
IntlException: ResourceBundle::__construct(): Cannot load libICU resource bundle
