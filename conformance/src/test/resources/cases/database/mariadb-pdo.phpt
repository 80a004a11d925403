--TEST--
PDO on MariaDB
--FILE--
<?php
require __DIR__ . '/show.inc';
$dsn = 'mysql:host=127.0.0.1;dbname=phpjvm;port=' . getenv('PHPJVM_TEST_MARIADB_PORT');
foreach ([true, false] as $emulates) {
    $pdo = new PDO($dsn, 'phpjvm', 'phpjvm', [PDO::ATTR_EMULATE_PREPARES => $emulates]);
    $select = fn (string $sql, ?array $values = null) => function () use ($pdo, $sql, $values) {
        $statement = $pdo->prepare($sql);
        $statement->execute($values);
        return $statement->fetchAll(PDO::FETCH_NUM);
    };
    show(
        fn () => $pdo->exec('CREATE TEMPORARY TABLE t(id int AUTO_INCREMENT PRIMARY KEY, s tinyint, u bigint unsigned, z int(4) zerofill, f float,
            d decimal(5, 2), y year, b bit(9), dt datetime(3), tm time, day date, data blob, v varchar(9) UNIQUE)'),
        $select("INSERT INTO t VALUES (NULL, -5, 18446744073709551615, 7, 0.1, 1.5, 2020, 257, '2020-01-02 03:04:05.6', '-30:00:01', '0000-00-00', ?, ?)", ["\0\xff'\\", 'é']),
        fn () => $pdo->lastInsertId(), $select('SELECT s, u, z, f, d, y, b, dt, tm, day, hex(data), v, NULL FROM t'),
        $select("SELECT ?, '?', 'it\\'s ?', ? /* ? */", ["' OR 1 -- ", null]), $select('SELECT :a, :a', ['a' => 1]), $select('SELECT ?, ?', [1]), $select('SELECT :a', ['b' => 1]),
        $select('INSERT INTO t(v) VALUES (?)', ['é']), $select('SELECT * FROM missing'),
        fn () => [$pdo->beginTransaction(), $pdo->exec('DELETE FROM t'), $pdo->inTransaction(), $pdo->rollBack(), $pdo->inTransaction(), $pdo->exec('UPDATE t SET s = -5')],
        fn () => $pdo->query('SELECT id FROM t')->getColumnMeta(0),
        fn () => [$pdo->exec("SET sql_mode = 'NO_BACKSLASH_ESCAPES'"), $pdo->quote("\\'")], $select('SELECT ?', ["\\' OR 1 -- "]),
    );
}
$pdo = new PDO("$dsn;charset=latin1", 'phpjvm', 'phpjvm');
$several = $pdo->query('SELECT 1 AS a; SELECT 2 AS b; SELECT missing');
show(
    fn () => [$several->fetchAll(PDO::FETCH_ASSOC), $several->nextRowset(), $several->fetchAll(PDO::FETCH_ASSOC)], fn () => $several->nextRowset(),
    fn () => array_map('bin2hex', $pdo->query("SELECT '\xe9', hex(CONVERT('\xe9' USING utf8mb4))")->fetch(PDO::FETCH_NUM)),
    fn () => $pdo->query('SELECT @@sql_mode = @@global.sql_mode')->fetchColumn(),
    fn () => (new PDO('mysql:unix_socket=' . getenv('PHPJVM_TEST_SOCKET_DIRECTORY') . '/mariadb.sock', 'phpjvm', 'phpjvm'))->getAttribute(PDO::ATTR_CONNECTION_STATUS),
    fn () => new PDO($dsn, 'phpjvm', 'wrong'), fn () => new PDO('mysql:unix_socket=/no/such/socket'),
);
--EXPECT--
0
array ( )
'1'
array ( 0 => array ( 0 => -5, 1 => '18446744073709551615', 2 => '0007', 3 => 0.1, 4 => '1.50', 5 => '2020', 6 => 257, 7 => '2020-01-02 03:04:05.600', 8 => '-30:00:01', 9 => '0000-00-00', 10 => '00FF275C', 11 => 'é', 12 => NULL, ), )
array ( 0 => array ( 0 => '\' OR 1 -- ', 1 => '?', 2 => 'it\'s ?', 3 => NULL, ), )
array ( 0 => array ( 0 => '1', 1 => '1', ), )
PDOException 'HY093': SQLSTATE[HY093]: Invalid parameter number: number of bound variables does not match number of tokens
PDOException 'HY093': SQLSTATE[HY093]: Invalid parameter number: parameter was not defined
PDOException '23000': SQLSTATE[23000]: Integrity constraint violation: 1062 Duplicate entry 'é' for key 'v'
PDOException '42S02': SQLSTATE[42S02]: Base table or view not found: 1146 Table 'phpjvm.missing' doesn't exist
array ( 0 => true, 1 => 1, 2 => true, 3 => true, 4 => false, 5 => 0, )
array ( 'native_type' => 'LONG', 'pdo_type' => 1, 'flags' => array ( 0 => 'not_null', 1 => 'primary_key', ), 'table' => 't', 'name' => 'id', 'len' => 11, 'precision' => 0, )
array ( 0 => 0, 1 => '\'\\\'\'\'', )
array ( 0 => array ( 0 => '\\\' OR 1 -- ', ), )
0
array ( )
'1'
array ( 0 => array ( 0 => -5, 1 => '18446744073709551615', 2 => '0007', 3 => 0.1, 4 => '1.50', 5 => '2020', 6 => 257, 7 => '2020-01-02 03:04:05.600', 8 => '-30:00:01', 9 => '0000-00-00', 10 => '00FF275C', 11 => 'é', 12 => NULL, ), )
array ( 0 => array ( 0 => '\' OR 1 -- ', 1 => '?', 2 => 'it\'s ?', 3 => NULL, ), )
PDOException 'HY093': SQLSTATE[HY093]: Invalid parameter number
PDOException 'HY093': SQLSTATE[HY093]: Invalid parameter number
PDOException 'HY093': SQLSTATE[HY093]: Invalid parameter number: parameter was not defined
PDOException '23000': SQLSTATE[23000]: Integrity constraint violation: 1062 Duplicate entry 'é' for key 'v'
PDOException '42S02': SQLSTATE[42S02]: Base table or view not found: 1146 Table 'phpjvm.missing' doesn't exist
array ( 0 => true, 1 => 1, 2 => true, 3 => true, 4 => false, 5 => 0, )
array ( 'native_type' => 'LONG', 'pdo_type' => 1, 'flags' => array ( 0 => 'not_null', 1 => 'primary_key', ), 'table' => 't', 'name' => 'id', 'len' => 11, 'precision' => 0, )
array ( 0 => 0, 1 => '\'\\\'\'\'', )
array ( 0 => array ( 0 => '\\\' OR 1 -- ', ), )
array ( 0 => array ( 0 => array ( 'a' => 1, ), ), 1 => true, 2 => array ( 0 => array ( 'b' => 2, ), ), )
PDOException '42S22': SQLSTATE[42S22]: Column not found: 1054 Unknown column 'missing' in 'SELECT'
array ( 0 => 'e9', 1 => '43334139', )
1
'Localhost via UNIX socket'
PDOException 1045: SQLSTATE[HY000] [1045] Access denied for user 'phpjvm'@'localhost' (using password: YES)
PDOException 2002: SQLSTATE[HY000] [2002] No such file or directory
