--TEST--
Reflection shows a default value after constant folding, as PHP compiles it
--FILE--
<?php
namespace App;
use Other\Imported;
const LOCAL = 1;
enum Suit { case Hearts; }
class C {
    const RETRIES = 3;
    const DERIVED = 2 * self::RETRIES;
    public $a = 2 * self::RETRIES;
    public $b = \PHP_INT_SIZE + 1;
    public $c = self::LATER;
    public $d = [self::RETRIES, LOCAL];
    const LATER = 4;
    function m(
        $a = 60 * self::RETRIES, $b = 60 * 60, $c = self::RETRIES, $d = \PHP_INT_SIZE * 2, $e = PHP_EOL, $f = \E_ALL & ~\E_NOTICE,
        $g = [1 + 1, 'k' => self::RETRIES], $h = [1 + 1, 'k' => 'v' . 'w'], $i = LOCAL + 2 * 3, $j = Imported::X, $k = Suit::Hearts, $l = new Imported(1 + 1, b: 'x'),
        $m = -1, $n = -self::RETRIES, $o = true ? 1 : LOCAL, $p = __CLASS__, $q = self::class, $r = Imported::class . LOCAL, $s = 1.0 + 1, $t = null ?? LOCAL, $u = "a\n" . LOCAL,
        $v = strlen(...), $w = \strlen(...), $x = self::m(...), $y = static function () {}, $z = 1 < 2, $aa = 7 % 4, $ac = [1, 2][0], $ae = __LINE__ + LOCAL, $ag = [...[1], 2], $ah = NULL, $ai = [TRUE, LOCAL], $aj = __FUNCTION__, $ak = LOCAL ? -1 : -1.5, $al = 'a very long string that is longer than fifteen', $am = Suit::Hearts->name, $an = (-2) ** LOCAL,
    ) {}
}
foreach (new \ReflectionMethod(C::class, 'm')->getParameters() as $p) echo $p, ' ', $p->isDefaultValueConstant() ? $p->getDefaultValueConstantName() : '-', "\n";
foreach (new \ReflectionClass(C::class)->getProperties() as $p) echo $p;
#[Attr(1 + 1, LOCAL, \PHP_INT_SIZE, [1, LOCAL], strlen(...), name: C::RETRIES, f: static function () {})] function f() {}
echo new \ReflectionFunction('App\f')->getAttributes()[0];
--EXPECT--
Parameter #0 [ <optional> $a = 60 * self::RETRIES ] -
Parameter #1 [ <optional> $b = 3600 ] -
Parameter #2 [ <optional> $c = self::RETRIES ] self::RETRIES
Parameter #3 [ <optional> $d = PHP_INT_SIZE * 2 ] -
Parameter #4 [ <optional> $e = App\PHP_EOL ] App\PHP_EOL
Parameter #5 [ <optional> $f = E_ALL & ~E_NOTICE ] -
Parameter #6 [ <optional> $g = [2, 'k' => self::RETRIES] ] -
Parameter #7 [ <optional> $h = [0 => 2, 'k' => 'vw'] ] -
Parameter #8 [ <optional> $i = App\LOCAL + 6 ] -
Parameter #9 [ <optional> $j = \Other\Imported::X ] Other\Imported::X
Parameter #10 [ <optional> $k = \App\Suit::Hearts ] App\Suit::Hearts
Parameter #11 [ <optional> $l = new \Other\Imported(2, b: 'x') ] -
Parameter #12 [ <optional> $m = -1 ] -
Parameter #13 [ <optional> $n = -self::RETRIES ] -
Parameter #14 [ <optional> $o = 1 ] -
Parameter #15 [ <optional> $p = 'App\\C' ] -
Parameter #16 [ <optional> $q = 'App\\C' ] -
Parameter #17 [ <optional> $r = 'Other\\Imported' . App\LOCAL ] -
Parameter #18 [ <optional> $s = 2.0 ] -
Parameter #19 [ <optional> $t = App\LOCAL ] App\LOCAL
Parameter #20 [ <optional> $u = "a\n" . App\LOCAL ] -
Parameter #21 [ <optional> $v = App\strlen(...) ] -
Parameter #22 [ <optional> $w = \strlen(...) ] -
Parameter #23 [ <optional> $x = self::m(...) ] -
Parameter #24 [ <optional> $y = Closure({closure:App\C::m():18}) ] -
Parameter #25 [ <optional> $z = true ] -
Parameter #26 [ <optional> $aa = 3 ] -
Parameter #27 [ <optional> $ac = 1 ] -
Parameter #28 [ <optional> $ae = 18 + App\LOCAL ] -
Parameter #29 [ <optional> $ag = [1, 2] ] -
Parameter #30 [ <optional> $ah = NULL ] -
Parameter #31 [ <optional> $ai = [true, App\LOCAL] ] -
Parameter #32 [ <optional> $aj = 'm' ] -
Parameter #33 [ <optional> $ak = App\LOCAL ? -1 : -1.5 ] -
Parameter #34 [ <optional> $al = 'a very long string that is longer than fifteen' ] -
Parameter #35 [ <optional> $am = \App\Suit::Hearts->name ] -
Parameter #36 [ <optional> $an = -2 ** App\LOCAL ] -
Property [ public $a = 6 ]
Property [ public $b = 9 ]
Property [ public $c = self::LATER ]
Property [ public $d = [3, App\LOCAL] ]
Attribute [ App\Attr ] {
  - Arguments [7] {
    Argument #0 [ 2 ]
    Argument #1 [ App\LOCAL ]
    Argument #2 [ 8 ]
    Argument #3 [ [1, App\LOCAL] ]
    Argument #4 [ App\strlen(...) ]
    Argument #5 [ name = 3 ]
    Argument #6 [ f = Closure({closure:App\f():23}) ]
  }
}
