--TEST--
URLs, query strings and IP addresses
--FILE--
<?php
require __DIR__ . '/show.inc';
foreach (['https://u:p@w@[::1]:8/a?b#c', '//host?', 'host:80', 'mailto:a@b', 'file:///c:/x', 'a/b:c', 'http://h:99999', 'http:///x', "/a\n#"] as $url) t(fn() => parse_url($url));
t(fn() => parse_url('a', 99));
t(fn() => [urlencode('a ~é'), rawurlencode('a ~é'), urldecode('a+%4%41'), rawurldecode('a+')]);
t(function () { parse_str('a.b=1&+c[]=2&c[]=3&c[x.y][]=4&d[=5&e=6&e[0]=7&[f]=8&g&7=9', $result); return $result; });
enum Size: int { case Big = 9; }
class Form { public $size = Size::Big; private $hidden = 1; public $self; }
t(function () { $form = new Form; $form->self = $form; $query = http_build_query([$form, 'a b' => [false, null, 1.5, [2]]], 'n'); $form->self = null; return $query; });
t(fn() => http_build_query(['a' => ' ', 'b' => 1], '', ';', PHP_QUERY_RFC3986));
t(fn() => [ip2long('1.2.3.4'), ip2long('1.2.3.04'), long2ip(-1), inet_pton('1::2::3')]);
t(fn() => array_map(fn($ip) => inet_ntop(inet_pton($ip)), ['1:0:0:2:0:0:0:3', '::FFFF:102:304', '::', '9.9.9.9']));
--EXPECT--
["scheme" => "https", "host" => "[::1]", "port" => 8, "user" => "u", "pass" => "p@w", "path" => "/a", "query" => "b", "fragment" => "c"]
["host" => "host", "query" => ""]
["host" => "host", "port" => 80]
["scheme" => "mailto", "path" => "a@b"]
["scheme" => "file", "path" => "c:/x"]
["path" => "a/b:c"]
false
false
["path" => "/a_", "fragment" => ""]
ValueError: parse_url(): Argument #2 ($component) must be a valid URL component identifier, 99 given
["a+%7E%C3%A9", "a%20~%C3%A9", "a %4A", "a+"]
["a_b" => "1", "c" => [0 => "2", 1 => "3", "x.y" => ["4"]], "d_" => "5", "e" => ["7"], "g" => "", 7 => "9"]
"n0%5Bsize%5D=9&a+b%5B0%5D=0&a+b%5B2%5D=1.5&a+b%5B3%5D%5B0%5D=2"
"a=%20;b=1"
[16909060, false, "255.255.255.255", false]
["1:0:0:2::3", "::ffff:1.2.3.4", "::", "9.9.9.9"]
