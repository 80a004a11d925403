--TEST--
Lazy proxy forwards to magic
--FILE--
<?php
#[AllowDynamicProperties]
class Real {
    public $declared;
    public $removed;
    function __construct() { unset($this->removed); }
    function __get($n) { echo static::class, " get $n\n"; return $this->$n; }
    function __isset($n) { echo static::class, " isset $n\n"; return isset($this->$n); }
    function __set($n, $v) { echo static::class, " set $n\n"; $this->$n = $v; }
    function __unset($n) { echo static::class, " unset $n\n"; unset($this->$n); }
}
class Proxy extends Real {}
foreach (['x', 'removed'] as $name) {
    $proxy = new ReflectionClass(Proxy::class)->newLazyProxy(function () { echo "init\n"; return new Real(); });
    for ($i = 0; $i < 2; $i++) {
        var_dump(isset($proxy->$name), @$proxy->$name, $proxy->$name ?? 'none');
        unset($proxy->$name);
        $proxy->$name = 1;
    }
}
--EXPECT--
Proxy isset x
init
Proxy get x
Proxy isset x
bool(false)
NULL
string(4) "none"
Proxy unset x
Proxy set x
Proxy isset x
Proxy get x
Proxy isset x
Proxy get x
bool(true)
int(1)
int(1)
Proxy unset x
Proxy set x
init
Real get removed
Real isset removed
bool(false)
NULL
string(4) "none"
Real unset removed
Real set removed
bool(true)
int(1)
int(1)
Real set removed
