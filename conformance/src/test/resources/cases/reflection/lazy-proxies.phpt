--TEST--
Lazy proxies
--FILE--
<?php
#[AllowDynamicProperties]
class Service {
    public int $calls = 0;
    public string $name = 'real' { get => strtoupper($this->name); }
    function call() { return ++$this->calls; }
    function __clone() { echo "clone\n"; }
    function __destruct() { echo 'destruct ', static::class, "\n"; }
}
class Facade extends Service {}
class Bigger extends Service { public $more; }
$class = new ReflectionClass(Facade::class);
$proxy = $class->newLazyProxy(function () { echo "factory\n"; return new Service; });
var_dump($proxy);
echo $proxy->call(), $proxy->call(), $proxy->name, "\n";
$proxy->extra = [1];
$proxy->extra[] = 2;
$real = $class->initializeLazyObject($proxy);
$real->calls = 10;
var_dump($proxy, $proxy->calls, $proxy === $real);
echo json_encode($proxy), serialize($proxy), json_encode((array) $proxy), "\n";
$copy = clone $proxy;
echo $copy->call(), $proxy->calls, $copy::class, "\n";
unset($copy, $real, $proxy);
foreach ([fn() => null, fn() => new stdClass, fn($self) => $self] as $factory) {
    try { $class->newLazyProxy($factory)->calls; } catch (Error $e) { echo $e->getMessage(), "\n"; }
}
try { new ReflectionClass(Bigger::class)->newLazyProxy(fn() => new Service)->calls; } catch (Error $e) { echo $e->getMessage(), "\n"; }
--EXPECT--
lazy proxy object(Facade)#3 (0) {
  ["calls"]=>
  uninitialized(int)
  ["name"]=>
  uninitialized(string)
}
factory
12REAL
lazy proxy object(Facade)#3 (1) {
  ["instance"]=>
  object(Service)#4 (3) {
    ["calls"]=>
    int(10)
    ["name"]=>
    string(4) "real"
    ["extra"]=>
    array(2) {
      [0]=>
      int(1)
      [1]=>
      int(2)
    }
  }
}
int(10)
bool(false)
{"calls":10,"name":"REAL","extra":[1,2]}O:6:"Facade":3:{s:5:"calls";i:10;s:4:"name";s:4:"real";s:5:"extra";a:2:{i:0;i:1;i:1;i:2;}}{"calls":10,"name":"real","extra":[1,2]}
clone
1110Facade
destruct Service
destruct Service
Lazy proxy factory must return an instance of a class compatible with Facade, null returned
The real instance class stdClass is not compatible with the proxy class Facade. The proxy must be a instance of the same class as the real instance, or a sub-class with no additional properties, and no overrides of the __destructor or __clone methods.
Lazy proxy factory must return a non-lazy object
destruct Service
The real instance class Service is not compatible with the proxy class Bigger. The proxy must be a instance of the same class as the real instance, or a sub-class with no additional properties, and no overrides of the __destructor or __clone methods.
