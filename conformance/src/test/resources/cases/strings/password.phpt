--TEST--
crypt() and the password functions
--FILE--
<?php
require __DIR__ . '/show.inc';
$salt = 'abcdefghijklmnopqrstuv';
foreach (['$2y$04$' . $salt, '$2a$04$' . $salt, '$2x$04$' . $salt . 'rest', '$2y$03$' . $salt, '$2y$04$short', '$1$saltsaltmore$x', '$5$salt', '$6$rounds=1000$salt$', '$5$rounds=9$a', 'ab', 'a', '*0'] as $setting) {
    t(fn() => crypt("p\xe4ss", $setting));
}
t(fn() => [crypt(str_repeat('ab', 50), '$2y$04$' . $salt), crypt('', '$2b$04$' . $salt), crypt("a\0b", '$1$a')]);
$hash = password_hash('é', PASSWORD_DEFAULT, ['cost' => 4]);
t(fn() => [password_verify('é', $hash), password_verify('e', $hash), password_verify('', '*0'), password_verify('', ''), password_get_info($hash), password_get_info('x')]);
t(fn() => [$hash !== password_hash('é', null, ['cost' => 4]), password_needs_rehash($hash, null), password_needs_rehash($hash, '2y', ['cost' => '4'])]);
t(fn() => password_hash("a\0", null));
t(fn() => password_hash('a', null, ['cost' => 32]));
t(fn() => password_hash('a', 'none'));
--EXPECT--
"$2y$04$abcdefghijklmnopqrstuu1L3qhPthuwddSyHopqP/p1oYCozgT7m"
"$2a$04$abcdefghijklmnopqrstuu1L3qhPthuwddSyHopqP/p1oYCozgT7m"
"$2x$04$abcdefghijklmnopqrstuus0bMOrihC.oQcWcAFcMnXpHSlESYj26"
"*0"
"*0"
"$1$saltsalt$KZIXksOjMDElYc/AunUH21"
"$5$salt$y2WqhacAVpi32HleeTBQt9aYk1lv.gxepTGrQGskBu0"
"$6$rounds=1000$salt$q8iX0nQHEIOO1TPRdp.MaY/Q7030aPSriq4c64itlMwWKFaWycFXHNGZwYalxyeHdVkN8ALVMIXL6caq3QD.x1"
"*0"
"ab.lT2GdPQglM"
"*0"
"*1"
["$2y$04$abcdefghijklmnopqrstuuM7VGf5m9F/mCbwd9338qP/WEb3LjMbu", "$2b$04$abcdefghijklmnopqrstuubyCG3zY1GIXMyxfivm.ClDiInHzxjiq", "$1$a$44cUw6Nm5bX0muHWNIwub0"]
[true, false, false, false, ["algo" => "2y", "algoName" => "bcrypt", "options" => ["cost" => 4]], ["algo" => NULL, "algoName" => "unknown", "options" => []]]
[true, true, false]
ValueError: Bcrypt password must not contain null character
ValueError: Invalid bcrypt cost parameter specified: 32
ValueError: password_hash(): Argument #2 ($algo) must be a valid password hashing algorithm
