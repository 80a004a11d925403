--TEST--
SQLite runs PHP functions, aggregates and collations
--FILE--
<?php
require __DIR__ . '/show.inc';
$pdo = new Pdo\Sqlite('sqlite::memory:');
$pdo->exec("CREATE TABLE t(g, v); INSERT INTO t VALUES (1, 'a10'), (1, 'a9'), (2, 'b')");
$pdo->createFunction('types', fn (...$values) => implode(',', array_map(get_debug_type(...), $values)));
$pdo->createFunction('fail', fn () => throw new LogicException('from SQL'), 0);
$pdo->createAggregate('joined', fn ($list, $row, $value) => [...$list ?? [], "$row=$value"], fn ($list) => implode(' ', $list ?? ['none']), 1);
$pdo->createCollation('digits', strnatcmp(...));
$column = fn (string $sql) => fn () => $pdo->query($sql)->fetchAll(PDO::FETCH_COLUMN);
show(
    $column("SELECT types(1, 1.5, 'x', x'00', NULL)"), $column('SELECT fail()'), $column('SELECT fail(1)'),
    $column('SELECT joined(v) FROM t GROUP BY g'), $column('SELECT joined(v) FROM t WHERE 0'), $column('SELECT v FROM t ORDER BY v COLLATE digits'),
);
$plain = new PDO('sqlite::memory:');
$plain->sqliteCreateFunction('twice', fn ($n) => 2 * $n);
$plain->sqliteCreateAggregate('last', fn ($previous, $row, $value) => $value, fn ($value) => $value);
$plain->sqliteCreateCollation('same', fn () => 0);
show(fn () => $plain->query("SELECT twice(4), last(0.5), 'a' = 'b' COLLATE same")->fetch(PDO::FETCH_NUM), fn () => $plain->sqliteNothing());
--EXPECTF--
array ( 0 => 'int,float,string,string,null', )
LogicException 0: from SQL
PDOException 'HY000': SQLSTATE[HY000]: General error: 1 wrong number of arguments to function fail()
array ( 0 => '1=a10 2=a9', 1 => '1=b', )
array ( 0 => 'none', )
array ( 0 => 'a9', 1 => 'a10', 2 => 'b', )

Deprecated: Method PDO::sqliteCreateFunction() is deprecated since 8.5, use Pdo\Sqlite::createFunction() instead in %s on line 15

Deprecated: Method PDO::sqliteCreateAggregate() is deprecated since 8.5, use Pdo\Sqlite::createAggregate() instead in %s on line 16

Deprecated: Method PDO::sqliteCreateCollation() is deprecated since 8.5, use Pdo\Sqlite::createCollation() instead in %s on line 17
array ( 0 => 8, 1 => 0.5, 2 => 1, )
Error 0: Call to undefined method PDO::sqliteNothing()
