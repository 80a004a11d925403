--TEST--
A connection closes, and its transaction rolls back, when its last reference is released
--FILE--
<?php
require __DIR__ . '/show.inc';
$file = sys_get_temp_dir() . '/' . uniqid('données?#%41 ') . '.db';
$observer = new PDO("sqlite:$file", options: [PDO::ATTR_TIMEOUT => 0]);
$observer->exec('CREATE TABLE t(v)');
$writer = new PDO("sqlite:$file");
$writer->beginTransaction();
$statement = $writer->query('INSERT INTO t VALUES (1)');
unset($writer);
show(fn () => $observer->exec('INSERT INTO t VALUES (2)'));
unset($statement);
show(fn () => $observer->exec('INSERT INTO t VALUES (3)'), fn () => $observer->query('SELECT v FROM t')->fetchAll(PDO::FETCH_COLUMN), fn () => unlink($file));
$persistent = fn () => new PDO('sqlite::memory:', options: [PDO::ATTR_PERSISTENT => true]);
$persistent()->exec('CREATE TABLE kept(v); BEGIN; INSERT INTO kept VALUES (1)');
show(fn () => $persistent()->query('SELECT count(*) FROM kept')->fetchColumn());
--EXPECT--
PDOException 'HY000': SQLSTATE[HY000]: General error: 5 database is locked
1
array ( 0 => 3, )
true
0
