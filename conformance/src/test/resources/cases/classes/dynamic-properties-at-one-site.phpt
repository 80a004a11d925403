--TEST--
One place reads and writes dynamic properties of many kinds of object
--FILE--
<?php
#[AllowDynamicProperties] class Open { function __destruct() { echo "end\n"; } }
#[AllowDynamicProperties] class Asked { function __isset($n) { echo "asked\n"; return false; } }
function touch_it($o) {
    var_dump(isset($o->p), empty($o->p));
    $o->p = 1;
    $copy = (array) $o;
    $o->p = new Open;
    $o->p = 2;
    $alias = &$o->p;
    $o->p = 3;
    var_dump($copy, $alias, $o->p, isset($o->p));
    unset($o->p);
    var_dump($o->p ?? 'gone');
}
foreach ([new stdClass, new Open, new Asked, json_decode('{"p":null}')] as $o) touch_it($o);
$lazy = new ReflectionClass(Later::class)->newLazyGhost(function ($o) { echo "woken\n"; $o->p = 5; });
#[AllowDynamicProperties] class Later { public $x; }
touch_it($lazy);
--EXPECT--
bool(false)
bool(true)
end
array(1) {
  ["p"]=>
  int(1)
}
int(3)
int(3)
bool(true)
string(4) "gone"
bool(false)
bool(true)
end
array(1) {
  ["p"]=>
  int(1)
}
int(3)
int(3)
bool(true)
string(4) "gone"
asked
asked
bool(false)
bool(true)
end
array(1) {
  ["p"]=>
  int(1)
}
int(3)
int(3)
bool(true)
asked
string(4) "gone"
bool(false)
bool(true)
end
array(1) {
  ["p"]=>
  int(1)
}
int(3)
int(3)
bool(true)
string(4) "gone"
end
woken
bool(true)
bool(false)
end
array(2) {
  ["x"]=>
  NULL
  ["p"]=>
  int(1)
}
int(3)
int(3)
bool(true)
string(4) "gone"
