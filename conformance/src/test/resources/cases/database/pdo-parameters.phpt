--TEST--
Bound values stay values, whatever their bytes
--FILE--
<?php
require __DIR__ . '/show.inc';
$pdo = PDO::connect('sqlite::memory:');
$select = fn (string $sql, ?array $values) => function () use ($pdo, $sql, $values) {
    $statement = $pdo->prepare($sql);
    $statement->execute($values);
    return array_map(fn ($value) => is_string($value) ? rawurlencode($value) : $value, $statement->fetch(PDO::FETCH_NUM));
};
show(
    fn () => $pdo::class, $select("SELECT ?, '?', ? -- ?", ["'; DROP TABLE t; --", 5]), $select('SELECT :a, :b, :a, ":c"', ['a' => null, ':b' => 1.5]),
    $select('SELECT ?2, ?1, ?', [1, 2, 3]), $select('SELECT ?, ?', [1]), $select('SELECT ?', [1, 2]), $select('SELECT :a', ['b' => 1]),
    $select('SELECT :v, typeof(:v), length(CAST(:v AS BLOB))', ['v' => "caf\xe9\0x"]), $select('SELECT ?', ["\u{1F600}\u{FFFD}"]),
    $select('SELECT ' . $pdo->quote("it's \xff") . ', typeof(' . $pdo->quote("\xff") . ')', null), fn () => $pdo->quote("a\0b"),
);
$statement = $pdo->prepare('SELECT ?, typeof(?1)');
$stream = fopen('data:,streamed', 'r');
foreach ([['7', PDO::PARAM_INT], [7, PDO::PARAM_STR], [true, PDO::PARAM_BOOL], [7, PDO::PARAM_NULL], ['', PDO::PARAM_LOB], [$stream, PDO::PARAM_LOB]] as [$value, $type]) {
    $statement->bindValue(1, $value, $type);
    show(fn () => $statement->execute() ? $statement->fetch(PDO::FETCH_NUM) : null);
}
$variable = 1;
$statement->bindParam(1, $variable);
var_dump($variable);
$variable = 'later';
show(fn () => $statement->execute() ? $statement->fetchColumn() : null, fn () => $statement->bindValue(0, 1), fn () => $statement->queryString = '');
$statement->debugDumpParams();
--EXPECT--
'Pdo\\Sqlite'
array ( 0 => '%27%3B%20DROP%20TABLE%20t%3B%20--', 1 => '%3F', 2 => '5', )
array ( 0 => NULL, 1 => '1.5', 2 => NULL, 3 => '%3Ac', )
array ( 0 => '2', 1 => '1', 2 => '3', )
array ( 0 => '1', 1 => NULL, )
PDOException 'HY000': SQLSTATE[HY000]: General error: 25 column index out of range
PDOException 'HY000': SQLSTATE[HY000]: General error: 25 column index out of range
array ( 0 => 'caf%E9%00x', 1 => 'text', 2 => 6, )
array ( 0 => '%F0%9F%98%80%EF%BF%BD', )
array ( 0 => 'it%27s%20%FF', 1 => 'text', )
PDOException 0: SQLite PDO::quote does not support null bytes
array ( 0 => 7, 1 => 'integer', )
array ( 0 => '7', 1 => 'text', )
array ( 0 => 1, 1 => 'integer', )
array ( 0 => NULL, 1 => 'null', )
array ( 0 => '', 1 => 'blob', )
array ( 0 => 'streamed', 1 => 'blob', )
string(1) "1"
'later'
ValueError 0: PDOStatement::bindValue(): Argument #1 ($param) must be greater than or equal to 1
Error 0: Property queryString is read only
SQL: [20] SELECT ?, typeof(?1)
Params:  1
Key: Position #0:
paramno=0
name=[0] ""
is_param=1
param_type=2
