--TEST--
Typed class constants
--FILE--
<?php
interface Limits { const int|float MAX = 1; const iterable LIST = []; }
class Config implements Limits {
    const float MAX = 2;
    const array LIST = [self::MAX];
    const string NAME = LATER;
    const ?self NOTHING = null;
    const int BAD = LATER;
}
enum Mode { case On; const static DEFAULT = self::On; }
define('LATER', 'later');
var_dump(Config::MAX, Config::LIST, Config::NAME, Config::{'NOTHING'}, Mode::DEFAULT);
try { Config::BAD; } catch (TypeError $e) { echo $e->getMessage(), "\n"; }
class Other extends Config { const int NAME = 1; }
--EXPECTF--
float(2)
array(1) {
  [0]=>
  float(2)
}
string(5) "later"
NULL
enum(Mode::On)
Cannot assign string to class constant Config::BAD of type int

Fatal error: Type of Other::NAME must be compatible with Config::NAME of type string in %s on line 14
