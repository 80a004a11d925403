--TEST--
PDO returns rows in every fetch mode
--FILE--
<?php
require __DIR__ . '/show.inc';
class Row { public $id; private $name; public $kind; function __construct(public $seen = 'none') { $this->seen .= ":$this->id"; } }
$pdo = new PDO('sqlite::memory:');
$pdo->exec("CREATE TABLE t(id INTEGER PRIMARY KEY, name TEXT, kind TEXT); INSERT INTO t VALUES (1, 'a', 'x'), (2, '', 'x'), (3, NULL, 'y')");
$all = fn (string $columns, ...$mode) => fn () => $pdo->query("SELECT $columns FROM t")->fetchAll(...$mode);
$one = fn (string $columns, ...$mode) => fn () => $pdo->query("SELECT $columns FROM t", ...$mode)->fetch();
show(
    $one('*'), $one('*', PDO::FETCH_NUM), $one('*', PDO::FETCH_OBJ), $one('id, name AS id, 5 AS "0"', PDO::FETCH_ASSOC),
    $one('id, name AS id, kind', PDO::FETCH_NAMED), $one('*', PDO::FETCH_COLUMN, 1), $one('*', PDO::FETCH_COLUMN, 7),
    $one('*', PDO::FETCH_CLASS, 'Row', ['early']), $one('*', PDO::FETCH_CLASS | PDO::FETCH_PROPS_LATE, 'Row'),
    $one("'Row', id", PDO::FETCH_CLASS | PDO::FETCH_CLASSTYPE), $one('id, kind', PDO::FETCH_INTO, new Row()),
    $one('*', PDO::FETCH_INTO, new Row()), $one('*', PDO::FETCH_CLASS, 'Missing'), $one('*', PDO::FETCH_NUM, 1), $one('*', 15),
    $all('id, name', PDO::FETCH_KEY_PAIR), $all('*', PDO::FETCH_KEY_PAIR), $all('kind, id', PDO::FETCH_GROUP | PDO::FETCH_COLUMN),
    $all('kind, id', PDO::FETCH_UNIQUE | PDO::FETCH_ASSOC), $all('kind, id', PDO::FETCH_GROUP), $all('id', PDO::FETCH_COLUMN),
    $all('id, kind', PDO::FETCH_FUNC, fn ($id, $kind) => "$id$kind"), $all('id', PDO::FETCH_CLASS), $all('id', PDO::FETCH_LAZY),
    $all('id', PDO::FETCH_CLASS, 'stdClass', [1]), $all('id', PDO::FETCH_FUNC, 'missing'),
    fn () => $pdo->query('SELECT * FROM t')->fetchObject('Row', ['object']),
    fn () => $pdo->query('SELECT * FROM t')->fetchColumn(2),
    fn () => iterator_to_array($pdo->query('SELECT id FROM t', PDO::FETCH_NUM)->getIterator()),
    fn () => $pdo->query('SELECT id, 1.5 FROM t')->getColumnMeta(0),
);
$row = $one('*', PDO::FETCH_LAZY)();
show(fn () => [$row->name, $row[0], $row['kind'], isset($row->nothing), $row->queryString], fn () => $row->name = 1, fn () => new PDORow());
$statement = $pdo->prepare('SELECT id, name FROM t');
show(fn () => [$statement->columnCount(), $statement->fetch(), $statement->execute(), $statement->columnCount()]);
$statement->bindColumn(1, $id);
$statement->bindColumn('name', $name, PDO::PARAM_INT);
$statement->setFetchMode(PDO::FETCH_BOUND);
while ($statement->fetch()) show(fn () => [$id, $name]);
$pdo->setAttribute(PDO::ATTR_CASE, PDO::CASE_UPPER);
$pdo->setAttribute(PDO::ATTR_ORACLE_NULLS, PDO::NULL_EMPTY_STRING);
$pdo->setAttribute(PDO::ATTR_STRINGIFY_FETCHES, true);
$pdo->setAttribute(PDO::ATTR_DEFAULT_FETCH_MODE, PDO::FETCH_ASSOC);
foreach ($pdo->query('SELECT id, name FROM t') as $index => $values) show(fn () => [$index, $values]);
--EXPECT--
array ( 'id' => 1, 0 => 1, 'name' => 'a', 1 => 'a', 'kind' => 'x', 2 => 'x', )
array ( 0 => 1, 1 => 'a', 2 => 'x', )
(object) array( 'id' => 1, 'name' => 'a', 'kind' => 'x', )
array ( 'id' => 'a', 0 => 5, )
array ( 'id' => array ( 0 => 1, 1 => 'a', ), 'kind' => 'x', )
'a'
ValueError 0: Invalid column index
\Row::__set_state(array( 'id' => 1, 'name' => 'a', 'kind' => 'x', 'seen' => 'early:1', ))
\Row::__set_state(array( 'id' => 1, 'name' => 'a', 'kind' => 'x', 'seen' => 'none:', ))
\Row::__set_state(array( 'id' => 1, 'name' => NULL, 'kind' => NULL, 'seen' => 'none:1', ))
\Row::__set_state(array( 'id' => 1, 'name' => NULL, 'kind' => 'x', 'seen' => 'none:', ))
Error 0: Cannot access private property Row::$name
TypeError 0: PDO::query(): Argument #3 must be a valid class
ArgumentCountError 0: PDO::query() expects exactly 2 arguments for the fetch mode provided, 3 given
ValueError 0: PDO::query(): Argument #2 ($fetchMode) must be a bitmask of PDO::FETCH_* constants
array ( 1 => 'a', 2 => '', 3 => NULL, )
PDOException 'HY000': SQLSTATE[HY000]: General error: PDO::FETCH_KEY_PAIR fetch mode requires the result set to contain exactly 2 columns.
array ( 'x' => array ( 0 => 1, 1 => 2, ), 'y' => array ( 0 => 3, ), )
array ( 'x' => array ( 'id' => 2, ), 'y' => array ( 'id' => 3, ), )
array ( 'x' => array ( 0 => array ( 'id' => 1, 1 => 1, ), 1 => array ( 'id' => 2, 1 => 2, ), ), 'y' => array ( 0 => array ( 'id' => 3, 1 => 3, ), ), )
array ( 0 => 1, 1 => 2, 2 => 3, )
array ( 0 => '1x', 1 => '2x', 2 => '3y', )
array ( 0 => (object) array( 'id' => 1, ), 1 => (object) array( 'id' => 2, ), 2 => (object) array( 'id' => 3, ), )
ValueError 0: PDOStatement::fetchAll(): Argument #1 ($mode) PDO::FETCH_LAZY cannot be used with PDOStatement::fetchAll()
ValueError 0: PDOStatement::fetchAll(): Argument #3 must be empty when class provided in argument #2 ($class) does not have a constructor
TypeError 0: function "missing" not found or invalid function name
\Row::__set_state(array( 'id' => 1, 'name' => 'a', 'kind' => 'x', 'seen' => 'object:1', ))
'x'
array ( 0 => array ( 0 => 1, ), 1 => array ( 0 => 2, ), 2 => array ( 0 => 3, ), )
array ( 'native_type' => 'integer', 'pdo_type' => 1, 'sqlite:decl_type' => 'INTEGER', 'table' => 't', 'flags' => array ( ), 'name' => 'id', 'len' => -1, 'precision' => 0, )
array ( 0 => 'a', 1 => 1, 2 => 'x', 3 => false, 4 => 'SELECT * FROM t', )
Error 0: Cannot write to PDORow property
PDOException 0: You may not create a PDORow manually
array ( 0 => 0, 1 => false, 2 => true, 3 => 2, )
array ( 0 => '1', 1 => 0, )
array ( 0 => '2', 1 => 0, )
array ( 0 => '3', 1 => NULL, )
array ( 0 => 0, 1 => array ( 'ID' => '1', 'NAME' => 'a', ), )
array ( 0 => 1, 1 => array ( 'ID' => '2', 'NAME' => NULL, ), )
array ( 0 => 2, 1 => array ( 'ID' => '3', 'NAME' => NULL, ), )
