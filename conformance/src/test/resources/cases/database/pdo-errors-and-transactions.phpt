--TEST--
PDO reports errors by its mode, and tracks transactions
--FILE--
<?php
require __DIR__ . '/show.inc';
show(fn () => new PDO('nothing:'), fn () => new PDO('nothing'), fn () => new PDO('sqlite:/no/such/directory/x.db'), fn () => new Pdo\Pgsql('sqlite::memory:'));
$pdo = new PDO('sqlite::memory:');
$pdo->exec('CREATE TABLE t(id INTEGER PRIMARY KEY, v UNIQUE)');
$insert = $pdo->prepare('INSERT INTO t(v) VALUES (?)');
show(
    fn () => [in_array('sqlite', pdo_drivers()), PDO::getAvailableDrivers() === pdo_drivers(), $pdo->getAttribute(PDO::ATTR_DRIVER_NAME)],
    fn () => $pdo->commit(), fn () => [$pdo->beginTransaction(), $pdo->inTransaction()], fn () => $pdo->beginTransaction(),
    fn () => [$insert->execute(['a']), $insert->rowCount(), $pdo->lastInsertId()], fn () => $insert->execute(['a']), fn () => $insert->errorInfo(),
    fn () => [$pdo->rollBack(), $pdo->inTransaction(), $pdo->query('SELECT count(*) FROM t')->fetchColumn()],
    fn () => [$pdo->exec('BEGIN'), $pdo->inTransaction(), $pdo->exec('INSERT INTO t(v) VALUES (1), (2)'), $pdo->commit()],
    fn () => $pdo->query('SELEC 1'), fn () => $pdo->errorInfo(), fn () => $pdo->exec(''),
    fn () => $pdo->getAttribute(12345), fn () => $pdo->setAttribute(PDO::ATTR_ERRMODE, 9), fn () => $pdo->setAttribute(PDO::ATTR_CASE, []),
    fn () => $insert->nextRowset(), fn () => $insert->setAttribute(1, 1), fn () => $insert->getAttribute(Pdo\Sqlite::ATTR_READONLY_STATEMENT),
    fn () => (new PDOStatement())->execute(),
);
$overflow = $pdo->prepare('SELECT abs(?)');
show(fn () => $overflow->bindValue(1, PHP_INT_MIN, PDO::PARAM_INT) && $overflow->execute(), fn () => $overflow->bindValue(1, -1, PDO::PARAM_INT) && $overflow->execute(), fn () => [$overflow->fetchColumn(), $overflow->closeCursor()]);
$pdo->setAttribute(PDO::ATTR_ERRMODE, PDO::ERRMODE_WARNING);
show(fn () => $pdo->prepare('SELECT * FROM missing'));
$pdo->setAttribute(PDO::ATTR_ERRMODE, PDO::ERRMODE_SILENT);
show(fn () => [$pdo->exec('x'), $pdo->errorCode(), $pdo->exec('SELECT 1') !== false, $pdo->errorInfo(), $insert->errorCode()]);
class Logged extends PDOStatement { private function __construct(public string $label) {} }
$pdo->setAttribute(PDO::ATTR_STATEMENT_CLASS, [Logged::class, ['custom']]);
show(fn () => $pdo->query('SELECT 1')->label, fn () => $pdo->setAttribute(PDO::ATTR_STATEMENT_CLASS, [stdClass::class]));
--EXPECTF--
PDOException 0: could not find driver
PDOException 0: PDO::__construct(): Argument #1 ($dsn) must be a valid data source name
PDOException 14: SQLSTATE[HY000] [14] unable to open database file
PDOException 0: Pdo\Pgsql::__construct() cannot be used for connecting to the "sqlite" driver, either call Pdo\Sqlite::__construct() or PDO::__construct() instead
array ( 0 => true, 1 => true, 2 => 'sqlite', )
PDOException 0: There is no active transaction
array ( 0 => true, 1 => true, )
PDOException 0: There is already an active transaction
array ( 0 => true, 1 => 1, 2 => '1', )
PDOException '23000': SQLSTATE[23000]: Integrity constraint violation: 19 UNIQUE constraint failed: t.v
array ( 0 => '23000', 1 => 19, 2 => 'UNIQUE constraint failed: t.v', )
array ( 0 => true, 1 => false, 2 => 0, )
array ( 0 => 0, 1 => true, 2 => 2, 3 => true, )
PDOException 'HY000': SQLSTATE[HY000]: General error: 1 near "SELEC": syntax error
array ( 0 => 'HY000', 1 => 1, 2 => 'near "SELEC": syntax error', )
ValueError 0: PDO::exec(): Argument #1 ($statement) must not be empty
PDOException 'IM001': SQLSTATE[IM001]: Driver does not support this function: driver does not support that attribute
ValueError 0: PDO::setAttribute(): Argument #2 ($value) Error mode must be one of the PDO::ERRMODE_* constants
TypeError 0: Attribute value must be of type int for selected attribute, array given
PDOException 'IM001': SQLSTATE[IM001]: Driver does not support this function: driver does not support multiple rowsets
false
false
Error 0: PDOStatement object is uninitialized
PDOException 'HY000': SQLSTATE[HY000]: General error: 1 integer overflow
true
array ( 0 => 1, 1 => true, )

Warning: PDO::prepare(): SQLSTATE[HY000]: General error: 1 no such table: missing in %s on line 21
false
array ( 0 => false, 1 => 'HY000', 2 => true, 3 => array ( 0 => '00000', 1 => NULL, 2 => NULL, ), 4 => '00000', )
'custom'
TypeError 0: PDO::setAttribute(): Argument #2 ($value) PDO::ATTR_STATEMENT_CLASS class must be derived from PDOStatement
