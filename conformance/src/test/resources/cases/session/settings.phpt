--TEST--
Session settings are validated, and fixed while a session is active
--FILE--
<?php
ob_start();
var_dump(session_name('app'), session_name('1'), session_cache_limiter('private'), session_cache_expire(5), session_module_name('none'));
var_dump(session_set_cookie_params(['lifetime' => 60, 'SameSite' => 'Lax', 'unknown' => 1]), session_set_cookie_params(-1));
echo json_encode(session_get_cookie_params()), "\n";
foreach (['gc_divisor' => 0, 'sid_length' => 5, 'save_handler' => 'user', 'serialize_handler' => 'x'] as $name => $value) var_dump(ini_set("session.$name", $value));
session_start();
var_dump(session_start(), session_name('other'), session_id('other'), ini_set('session.lazy_write', '0'), session_destroy());
ob_end_flush();
var_dump(session_start(), session_save_path('/'));
?>
--EXPECTF--
Warning: session_name(): session.name "1" must not be numeric, empty, contain null bytes or any of the following characters "=,;.[ \t\r\n\013\014" in %s on line 3

Warning: session_module_name(): Session handler module "none" cannot be found in %s on line 3
string(9) "PHPSESSID"
string(3) "app"
string(7) "nocache"
int(180)
bool(false)

Warning: session_set_cookie_params(): Argument #1 ($lifetime_or_options) contains an unrecognized key "unknown" in %s on line 4

Warning: session_set_cookie_params(): CookieLifetime cannot be negative in %s on line 4
bool(true)
bool(false)
{"lifetime":60,"path":"\/","domain":"","secure":false,"partitioned":false,"httponly":false,"samesite":"Lax"}

Warning: ini_set(): session.gc_divisor must be greater than 0 in %s on line 6
bool(false)

Deprecated: ini_set(): session.sid_length INI setting is deprecated in %s on line 6

Warning: ini_set(): session.configuration "session.sid_length" must be between 22 and 256 in %s on line 6
bool(false)

Warning: ini_set(): Session save handler "user" cannot be set by ini_set() in %s on line 6
bool(false)

Warning: ini_set(): Serialization handler "x" cannot be found in %s on line 6
bool(false)

Notice: session_start(): Ignoring session_start() because a session is already active (started from %s on line 7) in %s on line 8

Warning: session_name(): Session name cannot be changed when a session is active (started from %s on line 7) in %s on line 8

Warning: session_id(): Session ID cannot be changed when a session is active (started from %s on line 7) in %s on line 8

Warning: ini_set(): Session ini settings cannot be changed when a session is active (started from %s on line 7) in %s on line 8
bool(true)
bool(false)
bool(false)
bool(false)
bool(true)

Warning: session_start(): Session cannot be started after headers have already been sent (sent from %s on line 9) in %s on line 10

Warning: session_save_path(): Session save path cannot be changed after headers have already been sent (sent from %s on line 9) in %s on line 10
bool(false)
bool(false)
