--TEST--
Lazy ghosts
--FILE--
<?php
class Row {
    public int $id;
    public array $cells = [];
    public $note = 'none';
    function __construct(int $id = 0) { echo "construct\n"; $this->id = $id; }
    function __destruct() { echo "destruct\n"; }
    function title() { return 'row'; }
}
$class = new ReflectionClass(Row::class);
$ghost = fn(int $options = 0) => $class->newLazyGhost(fn(Row $row) => $row->__construct(7), $options);
$uses = [
    'method' => fn($r) => $r->title(), 'cast' => fn($r) => (array) $r, 'read' => fn($r) => $r->id,
    'write' => fn($r) => $r->id = 1, 'append' => fn($r) => $r->cells[] = 1, 'isset' => fn($r) => isset($r->other),
    'unset' => function ($r) { unset($r->note); }, 'vars' => get_object_vars(...), 'json' => json_encode(...),
    'serialize' => serialize(...), 'clone' => fn($r) => (clone $r)->id, 'compare' => fn($r) => $r == $ghost(),
    'foreach' => function ($r) { foreach ($r as $v); }, 'mark' => $class->markLazyObjectAsInitialized(...),
];
foreach ($uses as $name => $use) {
    $row = $ghost();
    $result = json_encode($use($row));
    echo $name, ' ', $result, $class->isUninitializedLazyObject($row) ? " lazy\n" : "\n";
    unset($row);
}
echo serialize($ghost(ReflectionClass::SKIP_INITIALIZATION_ON_SERIALIZE)), "\n";
$row = $ghost();
$class->getProperty('id')->setRawValueWithoutLazyInitialization($row, 3);
$class->getProperty('note')->skipLazyInitialization($row);
var_dump($row->id, $row, $class->getProperty('cells')->isLazy($row), $class->getProperty('id')->isLazy($row));
$class->getProperty('cells')->skipLazyInitialization($row);
var_dump($class->getLazyInitializer($row));
$class->resetAsLazyGhost($row, function ($row) { $row->id = 1; throw new Exception('failed'); });
try { $row->note; } catch (Exception $e) { echo $e->getMessage(), "\n"; }
var_dump($row);
try { $class->resetAsLazyGhost($row, 'strlen'); } catch (ReflectionException $e) { echo $e->getMessage(), "\n"; }
try { $class->newLazyGhost(fn() => 1)->id; } catch (TypeError $e) { echo $e->getMessage(), "\n"; }
try { new ReflectionClass('Exception')->newLazyGhost('strlen'); } catch (Error $e) { echo $e->getMessage(), "\n"; }
--EXPECT--
method "row" lazy
cast [] lazy
construct
read 7
destruct
construct
write 1
destruct
construct
append 1
destruct
construct
isset false
destruct
construct
unset null
destruct
construct
vars {"id":7,"cells":[],"note":"none"}
destruct
construct
json "{\"id\":7,\"cells\":[],\"note\":\"none\"}"
destruct
construct
serialize "O:3:\"Row\":3:{s:2:\"id\";i:7;s:5:\"cells\";a:0:{}s:4:\"note\";s:4:\"none\";}"
destruct
construct
destruct
clone 7
destruct
construct
construct
destruct
compare true
destruct
construct
foreach null
destruct
mark {"cells":[],"note":"none"}
destruct
O:3:"Row":0:{}
int(3)
lazy ghost object(Row)#17 (2) {
  ["id"]=>
  int(3)
  ["cells"]=>
  uninitialized(array)
  ["note"]=>
  string(4) "none"
}
bool(true)
bool(false)
NULL
destruct
failed
lazy ghost object(Row)#17 (0) {
  ["id"]=>
  uninitialized(int)
  ["cells"]=>
  uninitialized(array)
}
Object is already lazy
Lazy object initializer must return NULL or no value
Cannot make instance of internal class lazy: Exception is internal
