--TEST--
A pattern whose counted captures are too many for PCRE2 is refused
--FILE--
<?php
var_dump(preg_match('/((a*)){65535}(\3{0,2}c){1,4}+\C/', 'aab abc'));
var_dump(preg_match('/^(a){6000}$/', str_repeat('a', 6000)));
--EXPECTF--

Warning: preg_match(): Compilation failed: regular expression is too large at offset 0 in %s on line 2
bool(false)
int(1)
