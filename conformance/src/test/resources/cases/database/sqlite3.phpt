--TEST--
The SQLite3 classes
--FILE--
<?php
require __DIR__ . '/show.inc';
$db = new SQLite3(':memory:');
show(
    fn () => array_keys(SQLite3::version()), fn () => $db->open(':memory:'), fn () => new SQLite3('/no/such/directory/x.db'),
    fn () => [$db->busyTimeout(10), $db->exec('CREATE TABLE t(id INTEGER PRIMARY KEY, v UNIQUE)'), SQLite3::escapeString("it's")],
);
$insert = $db->prepare('INSERT INTO t(v) VALUES (:v)');
foreach ([1, 1.5, "caf\u{e9}", null] as $value) $insert->bindValue('v', $value) && $insert->execute();
$insert->bindParam(1, $variable, SQLITE3_BLOB);
$variable = 'blob';
show(
    fn () => [$insert->paramCount(), $insert->readOnly(), $insert->getSQL(), $insert->getSQL(true), $insert->bindValue('missing', 1)],
    fn () => [$insert->execute()->numColumns(), $db->lastInsertRowID(), $db->changes()], fn () => $insert->execute(),
    fn () => [$db->lastErrorCode(), $db->lastExtendedErrorCode(), $db->lastErrorMsg(), $db->enableExtendedResultCodes()],
    fn () => [$insert->clear(), $insert->busy(), $insert->close()], fn () => $insert->execute(),
    fn () => [$db->querySingle('SELECT v FROM t'), $db->querySingle('SELECT * FROM t', true), $db->querySingle('SELECT 1 WHERE 0')],
);
$result = $db->query('SELECT id, v FROM t');
show(
    fn () => [$result->columnName(1), $result->columnName(2), $result->columnType(0), $result->fetchArray(), $result->columnType(1)],
    fn () => $result->fetchAll(SQLITE3_NUM), fn () => $result->fetchArray(SQLITE3_ASSOC), fn () => [$result->reset(), $result->finalize()],
    fn () => $result->fetchArray(), fn () => $db->query('nonsense'), fn () => [$db->enableExceptions(true), $db->prepare('SELECT 1')->reset()], fn () => $db->exec('nonsense'),
    fn () => $db->createFunction('f', strtoupper(...)) && $db->createCollation('c', strcmp(...)) && $db->createAggregate('g', fn ($sum, $row) => $sum + $row, fn ($sum) => $sum),
    fn () => $db->querySingle("SELECT f('x') || g(id) FROM t"), fn () => $db->close(), fn () => $db->exec('SELECT 1'),
);
--EXPECTF--
array ( 0 => 'versionString', 1 => 'versionNumber', )
Exception 0: Already initialised DB Object
Exception 0: Unable to open database: unable to open database file
array ( 0 => true, 1 => true, 2 => 'it\'\'s', )
array ( 0 => 1, 1 => false, 2 => 'INSERT INTO t(v) VALUES (:v)', 3 => 'INSERT INTO t(v) VALUES (x\'626c6f62\')', 4 => false, )
array ( 0 => 0, 1 => 5, 2 => 1, )

Warning: SQLite3Stmt::execute(): Unable to execute statement: UNIQUE constraint failed: t.v in %s on line 14
false
array ( 0 => 19, 1 => 2067, 2 => 'UNIQUE constraint failed: t.v', 3 => true, )
array ( 0 => true, 1 => false, 2 => true, )
Error 0: The SQLite3 object has not been correctly initialised or is already closed
array ( 0 => 1, 1 => array ( 'id' => 1, 'v' => 1, ), 2 => NULL, )
array ( 0 => 'v', 1 => false, 2 => false, 3 => array ( 0 => 1, 'id' => 1, 1 => 1, 'v' => 1, ), 4 => 1, )
array ( 0 => array ( 0 => 2, 1 => 1.5, ), 1 => array ( 0 => 3, 1 => 'café', ), 2 => array ( 0 => 4, 1 => NULL, ), 3 => array ( 0 => 5, 1 => 'blob', ), )
array ( 'id' => 1, 'v' => 1, )
array ( 0 => true, 1 => true, )
Error 0: The SQLite3Result object has not been correctly initialised or is already closed

Warning: SQLite3::query(): Unable to prepare statement: near "nonsense": syntax error in %s on line 23
false
array ( 0 => false, 1 => true, )
SQLite3Exception 1: near "nonsense": syntax error
true
'X15'
true
Error 0: The SQLite3 object has not been correctly initialised or is already closed
