--TEST--
MessageFormatter
--INI--
intl.default_locale=en_US
--FILE--
<?php
require __DIR__ . '/helpers.inc';
date_default_timezone_set('Asia/Tokyo');
$plural = new MessageFormatter('pl', '{name}: {n, plural, =0 {nic} one {# plik} few {# pliki} other {# plików}}');
foreach ([0, 1, 3, '1005'] as $n) show($plural->format(['name' => 'Żuk', 'n' => $n]));
show(msgfmt_format_message('en', '{0} {a} {1} {2} {3}', [1234.5, true, null, 'a' => 'x']));
show(msgfmt_format_message('en', '{0,number} {1,date,short} {2,select,1{a} other{b}} {3,number,integer}', ['12x', 86399, 1, 2.9]));
show(MessageFormatter::formatMessage('en', "{n,selectordinal,two{#nd} other{#th}} {d,time,HH:mm} '{'", ['n' => 22, 'd' => new DateTime('@0')]));
show(msgfmt_parse_message('en', '{0,number} {1} {2,number}', '1,234.5 x 7'), msgfmt_parse_message('en', 'a{0}', 'b'), intl_get_error_message());
show($plural->format([-1 => 1]), $plural->getErrorMessage(), $plural->setPattern('{0'), $plural->setPattern('{0}'), $plural->getPattern(), $plural->getLocale());
show(MessageFormatter::create('en', '{0'), intl_get_error_message(), msgfmt_format_message('en', '{0,date} {0,number}', [1]));
attempt(fn() => new MessageFormatter('en', ''));
--EXPECT--
["Żuk: nic"]
["Żuk: 1 plik"]
["Żuk: 3 pliki"]
["Żuk: 1 005 plików"]
["1234.5 x 1  {3}"]
["12 1/2/70 a 2"]
["22nd 09:00 {"]
[[1234.5,"x",7],false,"msgfmt_parse_message(): Parsing failed: U_MESSAGE_PARSE_ERROR"]
[false,"MessageFormatter::format(): Found negative or too large array key: U_ILLEGAL_ARGUMENT_ERROR",false,true,"{0}","pl"]
[null,"MessageFormatter::create(): message formatter creation failed: U_UNMATCHED_BRACES",false]
IntlException: MessageFormatter::__construct(): message formatter creation failed
