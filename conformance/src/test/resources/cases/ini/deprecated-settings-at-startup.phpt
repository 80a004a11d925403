--TEST--
Deprecated settings are reported at start-up, and get_cfg_var() returns array settings
--INI--
assert.exception=0
assert.warning=1
mbstring.internal_encoding=UTF-8
paths[a]=1
--FILE--
<?php
echo json_encode(get_cfg_var('paths')), "\n";
--EXPECT--
Deprecated: PHP Startup: Use of mbstring.internal_encoding is deprecated in Unknown on line 0

Deprecated: PHP Startup: assert.exception INI setting is deprecated in Unknown on line 0
{"a":"1"}
