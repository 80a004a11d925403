--TEST--
The mysqli classes
--FILE--
<?php
require __DIR__ . '/show.inc';
$port = (int) getenv('PHPJVM_TEST_MARIADB_PORT');
$db = new mysqli('127.0.0.1', 'phpjvm', 'phpjvm', 'phpjvm', $port);
show(
    fn () => [$db->set_charset('utf8mb4'), $db->character_set_name(), $db->get_charset()->max_length, $db->real_escape_string("\0'\"\\\n"), $db->escape_string('x')],
    fn () => [$db->query('CREATE TEMPORARY TABLE t(id int AUTO_INCREMENT PRIMARY KEY, v varchar(9), f double)'), $db->select_db('phpjvm'), $db->host_info],
    fn () => [$db->query("INSERT INTO t(v, f) VALUES ('a', 1.5), ('b', NULL)"), $db->affected_rows, $db->insert_id, $db->info, $db->warning_count],
    fn () => $db->query('SELECT 1; SELECT 2'), fn () => [$db->errno, $db->sqlstate, $db->affected_rows, count($db->error_list)], fn () => $db->errno = 1,
    fn () => [$db->begin_transaction(), $db->savepoint('s'), $db->release_savepoint('s'), $db->query('DELETE FROM t'), $db->rollback(), $db->autocommit(true), $db->commit()],
    fn () => $db->execute_query('SELECT * FROM t WHERE v = ?', ['a'])->fetch_all(MYSQLI_ASSOC),
    fn () => [$db->multi_query('SELECT 1; SELECT 2'), $db->store_result()->fetch_row(), $db->more_results(), $db->next_result(), $db->use_result()->fetch_row(), $db->next_result()],
    fn () => [$db->real_query('DO 1'), $db->store_result(), $db->field_count, $db->get_server_info() === $db->server_info, str_starts_with($db->stat(), 'Uptime'), @$db->ping()],
);
$result = $db->query('SELECT * FROM t');
show(
    fn () => [$result->num_rows, $result->field_count, $result->fetch_array(), $result->lengths, $result->fetch_assoc(), $result->fetch_row()],
    fn () => [$result->data_seek(0), $result->fetch_object(), $result->fetch_column(1), $result->data_seek(9), iterator_to_array($result->getIterator())],
    fn () => [$result->field_seek(1), $result->fetch_field(), $result->current_field, $result->fetch_field_direct(0)->flags, count($result->fetch_fields())],
    fn () => $result->fetch_array(9), fn () => $result->free(), fn () => $result->close(), fn () => $result->free_result(),
);
$statement = $db->prepare('SELECT id, ?, ?, ? FROM t WHERE id >= ?');
[$text, $number, $blob, $id] = ['x', '2.5', '', '1'];
show(fn () => $statement->execute(), fn () => $statement->bind_param('s', $text), fn () => $statement->execute([1]));
$statement->bind_param('sdbi', $text, $number, $blob, $id);
$statement->send_long_data(2, 'long');
$statement->execute();
$statement->store_result();
$statement->bind_result($a, $b, $c, $d);
$statement->data_seek(1);
while ($statement->fetch()) show(fn () => [$a, $b, $c, $d, $statement->num_rows, $statement->num_rows(), $statement->param_count]);
$statement->free_result();
show(
    fn () => [$statement->execute(['a', 'b', null, 2]), $statement->get_result()->fetch_row(), $statement->more_results(), $statement->reset()],
    fn () => [$statement->result_metadata()->field_count, $statement->close()], fn () => $statement->execute(), fn () => $db->stmt_init()->prepare('nonsense'),
    fn () => $db->close(), fn () => $db->query('DO 1'), fn () => (new mysqli())->query('DO 1'),
    fn () => (new mysqli())->connect('127.0.0.1', 'phpjvm', 'wrong', null, $port),
);
$native = new mysqli();
$native->options(MYSQLI_OPT_INT_AND_FLOAT_NATIVE, true);
$native->set_opt(MYSQLI_INIT_COMMAND, 'SET @n = 5');
$native->real_connect("127.0.0.1:$port", 'phpjvm', 'phpjvm');
show(fn () => $native->query('SELECT @n')->fetch_row(), fn () => (new mysqli_driver())->report_mode, fn () => (new mysqli())->ssl_set(null, null, null, null, null));
try {
    $native->query('SELECT * FROM t');
} catch (mysqli_sql_exception $e) {
    echo $e->getSqlState(), "\n";
}
--EXPECT--
array ( 0 => true, 1 => 'utf8mb4', 2 => 4, 3 => '\\0\\\'\\"\\\\\\n', 4 => 'x', )
array ( 0 => true, 1 => true, 2 => '127.0.0.1 via TCP/IP', )
array ( 0 => true, 1 => 2, 2 => 1, 3 => 'Records: 2 Duplicates: 0 Warnings: 0', 4 => 0, )
mysqli_sql_exception 1064: You have an error in your SQL syntax; check the manual that corresponds to your MariaDB server version for the right syntax to use near 'SELECT 2' at line 1
array ( 0 => 1064, 1 => '42000', 2 => -1, 3 => 1, )
Error 0: Cannot write read-only property mysqli::$errno
array ( 0 => true, 1 => true, 2 => true, 3 => true, 4 => true, 5 => true, 6 => true, )
array ( 0 => array ( 'id' => 1, 'v' => 'a', 'f' => 1.5, ), )
array ( 0 => true, 1 => array ( 0 => '1', ), 2 => true, 3 => true, 4 => array ( 0 => '2', ), 5 => false, )
array ( 0 => true, 1 => false, 2 => 0, 3 => true, 4 => true, 5 => true, )
array ( 0 => 2, 1 => 3, 2 => array ( 0 => '1', 'id' => '1', 1 => 'a', 'v' => 'a', 2 => '1.5', 'f' => '1.5', ), 3 => array ( 0 => 1, 1 => 1, 2 => 3, ), 4 => array ( 'id' => '2', 'v' => 'b', 'f' => NULL, ), 5 => NULL, )
array ( 0 => true, 1 => (object) array( 'id' => '1', 'v' => 'a', 'f' => '1.5', ), 2 => 'b', 3 => false, 4 => array ( 0 => array ( 'id' => '1', 'v' => 'a', 'f' => '1.5', ), 1 => array ( 'id' => '2', 'v' => 'b', 'f' => NULL, ), ), )
array ( 0 => true, 1 => (object) array( 'name' => 'v', 'orgname' => 'v', 'table' => 't', 'orgtable' => 't', 'def' => '', 'db' => 'phpjvm', 'catalog' => 'def', 'max_length' => 0, 'length' => 36, 'charsetnr' => 45, 'flags' => 0, 'type' => 253, 'decimals' => 0, ), 2 => 2, 3 => 49667, 4 => 3, )
ValueError 0: mysqli_result::fetch_array(): Argument #1 ($mode) must be one of MYSQLI_NUM, MYSQLI_ASSOC, or MYSQLI_BOTH
NULL
Error 0: mysqli_result object is already closed
Error 0: mysqli_result object is already closed
mysqli_sql_exception 2031: No data supplied for parameters in prepared statement
ArgumentCountError 0: The number of variables must match the number of parameters in the prepared statement
ValueError 0: mysqli_stmt::execute(): Argument #1 ($params) must consist of exactly 4 elements, 1 present
array ( 0 => 2, 1 => 'x', 2 => 2.5, 3 => 'long', 4 => 2, 5 => 2, 6 => 4, )
array ( 0 => true, 1 => array ( 0 => 2, 1 => 'a', 2 => 'b', 3 => NULL, ), 2 => false, 3 => true, )
array ( 0 => 4, 1 => true, )
Error 0: mysqli_stmt object is already closed
mysqli_sql_exception 1064: You have an error in your SQL syntax; check the manual that corresponds to your MariaDB server version for the right syntax to use near 'nonsense' at line 1
true
Error 0: mysqli object is already closed
Error 0: mysqli object is not fully initialized
mysqli_sql_exception 1045: Access denied for user 'phpjvm'@'localhost' (using password: YES)
array ( 0 => 5, )
3
true
3D000
