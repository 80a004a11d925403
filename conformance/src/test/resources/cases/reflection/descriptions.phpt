--TEST--
What reflectors say of themselves
--FILE--
<?php
namespace App;
const STEP = 3;
/** Base. */
abstract class Base implements \IteratorAggregate {
    final const int LIMIT = 1;
    private $hidden;
    function __construct() {}
    protected function run() {}
    function getIterator(): \Iterator {}
}
trait Helps { static $shared; function help(self $other) {} }
final class Job extends Base {
    use Helps { help as protected assist; }
    /** Options. */
    const OPTIONS = [1], RATE = 1.5, STATE = State::On;
    public $list = [1, ['x' => null]], $text = "a\nb", $rate = 1.0;
    public private(set) int $id;
    public readonly ?self $next;
    public $view { get => 1; final set {} }
    function __construct(public int $size = 3, $limit = self::LIMIT, ?iterable $all = null, &...$rest) {}
    #[\Deprecated] protected function &run(): int|string|null {}
}
enum State: string { case On = 'on'; const FIRST = self::On; }
interface Sized extends \Countable { public int $size { get; } }
foreach ([Job::class, State::class, Sized::class, Helps::class] as $name) echo new \ReflectionClass($name);
echo new \ReflectionObject((object) ['a' => 1]), new \ReflectionFunction('strpos'), new \ReflectionConstant('App\STEP');
echo new \ReflectionFunction(function ($a) use ($name): void { static $count; });
#[Route('/', [1, 2], name: 'a, b')] function page() {}
echo new \ReflectionFunction('App\page')->getAttributes()[0];
--EXPECTF--
Class [ <user> <iterateable> final class App\Job extends App\Base implements Traversable, IteratorAggregate ] {
  @@ %s 13-23

  - Constants [4] {
    /** Options. */
    Constant [ public array OPTIONS ] { Array }
    Constant [ public float RATE ] { 1.5 }
    Constant [ public App\State STATE ] { Object }
    Constant [ final public int LIMIT ] { 1 }
  }

  - Static properties [1] {
    Property [ public static $shared = NULL ]
  }

  - Static methods [0] {
  }

  - Properties [7] {
    Property [ public $list = [1, ['x' => NULL]] ]
    Property [ public $text = 'a\nb' ]
    Property [ public $rate = 1.0 ]
    Property [ final public private(set) int $id ]
    Property [ public protected(set) readonly ?App\Job $next ]
    Property [ public virtual $view { get; final set; } ]
    Property [ public int $size ]
  }

  - Methods [5] {
    Method [ <user, overwrites App\Base, ctor> public method __construct ] {
      @@ %s 21 - 21

      - Parameters [4] {
        Parameter #0 [ <optional> int $size = 3 ]
        Parameter #1 [ <optional> $limit = self::LIMIT ]
        Parameter #2 [ <optional> Traversable|array|null $all = NULL ]
        Parameter #3 [ <optional> &...$rest ]
      }
    }

    Method [ <user, deprecated, overwrites App\Base, prototype App\Base> protected method &run ] {
      @@ %s 22 - 22

      - Parameters [0] {
      }
      - Return [ string|int|null ]
    }

    Method [ <user> protected method assist ] {
      @@ %s 12 - 12

      - Parameters [1] {
        Parameter #0 [ <required> self $other ]
      }
    }

    Method [ <user> public method help ] {
      @@ %s 12 - 12

      - Parameters [1] {
        Parameter #0 [ <required> self $other ]
      }
    }

    Method [ <user, inherits App\Base, prototype IteratorAggregate> public method getIterator ] {
      @@ %s 10 - 10

      - Parameters [0] {
      }
      - Return [ Iterator ]
    }
  }
}
Enum [ <user> enum App\State: string implements UnitEnum, BackedEnum ] {
  @@ %s 24-24

  - Enum cases [1] {
    Case On = on
  }

  - Constants [1] {
    Constant [ public App\State FIRST ] { Object }
  }

  - Static properties [0] {
  }

  - Static methods [3] {
    Method [ <internal, prototype UnitEnum> static public method cases ] {

      - Parameters [0] {
      }
      - Return [ array ]
    }

    Method [ <internal, prototype BackedEnum> static public method from ] {

      - Parameters [1] {
        Parameter #0 [ <required> string|int $value ]
      }
      - Return [ static ]
    }

    Method [ <internal, prototype BackedEnum> static public method tryFrom ] {

      - Parameters [1] {
        Parameter #0 [ <required> string|int $value ]
      }
      - Return [ ?static ]
    }
  }

  - Properties [2] {
    Property [ public protected(set) readonly string $name ]
    Property [ public protected(set) readonly string $value ]
  }

  - Methods [0] {
  }
}
Interface [ <user> <iterateable> interface App\Sized extends Countable ] {
  @@ %s 25-25

  - Constants [0] {
  }

  - Static properties [0] {
  }

  - Static methods [0] {
  }

  - Properties [1] {
    Property [ abstract public virtual int $size { get; } ]
  }

  - Methods [1] {
    Method [ <internal:Core, inherits Countable> abstract public method count ] {

      - Parameters [0] {
      }
      - Tentative return [ int ]
    }
  }
}
Trait [ <user> trait App\Helps ] {
  @@ %s 12-12

  - Constants [0] {
  }

  - Static properties [1] {
    Property [ public static $shared = NULL ]
  }

  - Static methods [0] {
  }

  - Properties [0] {
  }

  - Methods [1] {
    Method [ <user> public method help ] {
      @@ %s 12 - 12

      - Parameters [1] {
        Parameter #0 [ <required> self $other ]
      }
    }
  }
}
Object of class [ <internal:Core> class stdClass ] {

  - Constants [0] {
  }

  - Static properties [0] {
  }

  - Static methods [0] {
  }

  - Properties [0] {
  }

  - Dynamic properties [1] {
    Property [ <dynamic> public $a ]
  }

  - Methods [0] {
  }
}
Function [ <internal:standard> function strpos ] {

  - Parameters [3] {
    Parameter #0 [ <required> string $haystack ]
    Parameter #1 [ <required> string $needle ]
    Parameter #2 [ <optional> int $offset = 0 ]
  }
  - Return [ int|false ]
}
Constant [ int App\STEP ] { 3 }
Closure [ <user> function {closure:%s:28} ] {
  @@ %s 28 - 28

  - Bound Variables [2] {
      Variable #0 [ $name ]
      Variable #1 [ $count ]
  }

  - Parameters [1] {
    Parameter #0 [ <required> $a ]
  }
  - Return [ void ]
}
Attribute [ App\Route ] {
  - Arguments [3] {
    Argument #0 [ '/' ]
    Argument #1 [ [1, 2] ]
    Argument #2 [ name = 'a, b' ]
  }
}
