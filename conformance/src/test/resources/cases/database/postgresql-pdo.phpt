--TEST--
PDO on PostgreSQL
--FILE--
<?php
require __DIR__ . '/show.inc';
$port = getenv('PHPJVM_TEST_POSTGRESQL_PORT');
$pdo = PDO::connect("pgsql:host=127.0.0.1;port=$port;dbname=phpjvm", 'phpjvm', 'phpjvm');
$select = fn (string $sql, ?array $values = null, array $options = []) => function () use ($pdo, $sql, $values, $options) {
    $statement = $pdo->prepare($sql, $options);
    $statement->execute($values);
    return $statement->fetchAll(PDO::FETCH_NUM);
};
show(
    fn () => $pdo->exec('CREATE TEMP TABLE t(id serial PRIMARY KEY, v text UNIQUE, b bytea, f bool)'),
    $select("SELECT 1::int2, 9007199254740993, 1.50, 0.1::float4, 'NaN'::float8, true, NULL, '2020-01-02 03:04:05.6'::timestamp, '{1,2}'::int[], 'é'"),
    $select('SELECT ?::int + 1, $$?$$, E\'\\\'?\', \'{"a":1}\'::jsonb ?? ? /* ? */', [1, 'a']), $select('SELECT :a::text, :a, :b', ['a' => "'; --", 'b' => null]),
    $select('SELECT :a, ?'), $select('SELECT :a', ['b' => 1]), $select('SELECT ?::int', ['x']), $select('SELECT ?::text', ["\xff"]),
    $select('SELECT :a, :a', ['a' => "it's \\"], [PDO::ATTR_EMULATE_PREPARES => true]), $select('SELECT ?, ?', [1], [PDO::ATTR_EMULATE_PREPARES => true]),
    $select("SELECT 1,\n  missing FROM t WHERE id = ?", [1]), $select('SELECT ' . str_repeat('1, ', 30) . 'missing' . str_repeat(', 2', 30)),
    fn () => [$pdo->quote("it's"), $pdo->quote("\0\xff", PDO::PARAM_LOB), $pdo->escapeIdentifier('a"b'), $pdo->getPid() > 0],
);
$insert = $pdo->prepare('INSERT INTO t(v, b, f) VALUES (?, ?, ?)');
$insert->bindValue(1, 'a');
$insert->bindValue(2, "\0\xff", PDO::PARAM_LOB);
$insert->bindValue(3, false, PDO::PARAM_BOOL);
show(
    fn () => [$insert->execute(), $insert->rowCount(), $pdo->lastInsertId(), $pdo->lastInsertId('t_id_seq')], fn () => $insert->execute(),
    fn () => bin2hex(stream_get_contents($pdo->query('SELECT b FROM t')->fetchColumn())),
    fn () => [$pdo->beginTransaction(), $pdo->exec('DELETE FROM t'), $pdo->inTransaction()], fn () => $pdo->exec('SELECT 1/0'), $select('SELECT 1'),
    fn () => [$pdo->inTransaction(), $pdo->rollBack(), $pdo->inTransaction()],
    fn () => [$pdo->copyFromArray('t', ["7\tc", "8\t\\N\n"], fields: 'id, v'), $pdo->copyToArray('t', ',', 'none')],
    fn () => [$pdo->exec("LISTEN c; NOTIFY c, 'hello'"), $pdo->getNotify(PDO::FETCH_ASSOC, 1000)['payload'], $pdo->getNotify()],
    fn () => $pdo->query('SELECT id FROM t')->getColumnMeta(0)['native_type'],
);
$scrolling = $pdo->prepare('SELECT generate_series(1, 5)', [PDO::ATTR_CURSOR => PDO::CURSOR_SCROLL]);
$scrolling->execute();
show(fn () => [$scrolling->fetch(PDO::FETCH_COLUMN, PDO::FETCH_ORI_LAST), $scrolling->fetch(PDO::FETCH_COLUMN, PDO::FETCH_ORI_PRIOR), $scrolling->fetch(PDO::FETCH_COLUMN, PDO::FETCH_ORI_ABS, 2)]);
$directory = getenv('PHPJVM_TEST_SOCKET_DIRECTORY');
show(fn () => new PDO("pgsql:host=$directory port=$port dbname=phpjvm user=phpjvm password='phpjvm'")->query('SELECT inet_client_addr()')->fetchColumn());
try {
    new PDO("pgsql:host=127.0.0.1;port=$port;dbname=phpjvm", 'phpjvm', 'wrong');
} catch (PDOException $e) {
    echo $e->getCode(), ' ', str_replace($port, 'PORT', $e->getMessage()), "\n";
}
--EXPECT--
0
array ( 0 => array ( 0 => 1, 1 => 9007199254740993, 2 => '1.50', 3 => 0.1, 4 => NAN, 5 => true, 6 => NULL, 7 => '2020-01-02 03:04:05.6', 8 => '{1,2}', 9 => 'é', ), )
array ( 0 => array ( 0 => 2, 1 => '?', 2 => '\'?', 3 => true, ), )
array ( 0 => array ( 0 => '\'; --', 1 => '\'; --', 2 => NULL, ), )
PDOException 'HY093': SQLSTATE[HY093]: Invalid parameter number: mixed named and positional parameters
PDOException 'HY093': SQLSTATE[HY093]: Invalid parameter number: :b
PDOException '22P02': SQLSTATE[22P02]: Invalid text representation: 7 ERROR:  invalid input syntax for type integer: "x"
CONTEXT:  unnamed portal parameter $1 = '...'
PDOException '22021': SQLSTATE[22021]: Character not in repertoire: 7 ERROR:  invalid byte sequence for encoding "UTF8": 0xff
CONTEXT:  unnamed portal parameter $1
array ( 0 => array ( 0 => 'it\'s \\', 1 => 'it\'s \\', ), )
PDOException 'HY093': SQLSTATE[HY093]: Invalid parameter number: number of bound variables does not match number of tokens
PDOException '42703': SQLSTATE[42703]: Undefined column: 7 ERROR:  column "missing" does not exist
LINE 2:   missing FROM t WHERE id = $1
          ^
PDOException '42703': SQLSTATE[42703]: Undefined column: 7 ERROR:  column "missing" does not exist
LINE 1: ..., 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, missing, 2...
                                                             ^
array ( 0 => '\'it\'\'s\'', 1 => '\'\\x00ff\'', 2 => '"a""b"', 3 => true, )
array ( 0 => true, 1 => 1, 2 => '1', 3 => '1', )
PDOException '23505': SQLSTATE[23505]: Unique violation: 7 ERROR:  duplicate key value violates unique constraint "t_v_key"
DETAIL:  Key (v)=(a) already exists.
'00ff'
array ( 0 => true, 1 => 1, 2 => true, )
PDOException '22012': SQLSTATE[22012]: Division by zero: 7 ERROR:  division by zero
PDOException '25P02': SQLSTATE[25P02]: In failed sql transaction: 7 ERROR:  current transaction is aborted, commands ignored until end of transaction block
array ( 0 => true, 1 => true, 2 => false, )
array ( 0 => true, 1 => array ( 0 => '1,a,\\\\x00ff,f ', 1 => '7,c,none,none ', 2 => '8,none,none,none ', ), )
array ( 0 => 0, 1 => 'hello', 2 => false, )
'int4'
array ( 0 => 5, 1 => 4, 2 => 2, )
NULL
7 SQLSTATE[08006] [7] connection to server at "127.0.0.1", port PORT failed: FATAL:  password authentication failed for user "phpjvm"
