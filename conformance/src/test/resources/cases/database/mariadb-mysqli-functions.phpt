--TEST--
The mysqli functions, without exceptions
--FILE--
<?php
require __DIR__ . '/show.inc';
$port = (int) getenv('PHPJVM_TEST_MARIADB_PORT');
mysqli_report(MYSQLI_REPORT_OFF);
show(fn () => [mysqli_connect('127.0.0.1', 'phpjvm', 'wrong', null, $port), mysqli_connect_errno(), mysqli_connect_error()]);
$db = mysqli_init();
mysqli_options($db, MYSQLI_OPT_CONNECT_TIMEOUT, 5) && mysqli_set_opt($db, MYSQLI_OPT_READ_TIMEOUT, 50);
show(
    fn () => [mysqli_real_connect($db, 'localhost', 'phpjvm', 'phpjvm', null, null, getenv('PHPJVM_TEST_SOCKET_DIRECTORY') . '/mariadb.sock'), mysqli_get_host_info($db)],
    fn () => [mysqli_select_db($db, 'missing'), mysqli_errno($db), mysqli_error($db), mysqli_sqlstate($db), mysqli_error_list($db), mysqli_select_db($db, 'phpjvm')],
    fn () => [mysqli_set_charset($db, 'utf8mb4'), mysqli_character_set_name($db), mysqli_get_charset($db)->charset, mysqli_real_escape_string($db, "'"), mysqli_escape_string($db, '"')],
    fn () => [mysqli_get_proto_info($db), mysqli_get_server_version($db) > 100000, str_contains(mysqli_get_server_info($db), 'MariaDB'), mysqli_thread_id($db) > 0],
    fn () => [str_starts_with(mysqli_get_client_info(), 'mysqlnd'), mysqli_get_client_version() > 80000, strlen(mysqli_stat($db)) > 9, @mysqli_ping($db), mysqli_ssl_set(mysqli_init(), null, null, null, null, null)],
    fn () => [mysqli_query($db, 'CREATE TEMPORARY TABLE t(id int AUTO_INCREMENT PRIMARY KEY, v text)'), mysqli_autocommit($db, false), mysqli_begin_transaction($db), mysqli_savepoint($db, 's')],
    fn () => [mysqli_execute_query($db, 'INSERT INTO t(v) VALUES (?), (?)', ['a', 'b']), mysqli_affected_rows($db), mysqli_insert_id($db), mysqli_info($db), mysqli_warning_count($db)],
    fn () => [mysqli_release_savepoint($db, 's'), mysqli_commit($db), mysqli_rollback($db), mysqli_real_query($db, 'SELECT 1'), mysqli_field_count($db), mysqli_fetch_row(mysqli_use_result($db))],
    fn () => [mysqli_multi_query($db, 'SELECT 1; x'), mysqli_fetch_all(mysqli_store_result($db)), mysqli_more_results($db), mysqli_next_result($db), mysqli_errno($db)],
);
$result = mysqli_query($db, 'SELECT * FROM t');
show(
    fn () => [mysqli_num_rows($result), mysqli_num_fields($result), mysqli_fetch_array($result, MYSQLI_NUM), mysqli_fetch_lengths($result), mysqli_fetch_assoc($result)],
    fn () => [mysqli_data_seek($result, 0), mysqli_fetch_object($result), mysqli_fetch_column($result), mysqli_field_seek($result, 1), mysqli_field_tell($result)],
    fn () => [mysqli_fetch_field($result)->name, mysqli_fetch_field_direct($result, 0)->type, count(mysqli_fetch_fields($result))],
    fn () => mysqli_data_seek($result, -1), fn () => mysqli_free_result($result),
);
$statement = mysqli_stmt_init($db);
show(fn () => [mysqli_stmt_prepare($statement, 'SELECT missing'), mysqli_stmt_errno($statement), mysqli_stmt_error($statement), mysqli_stmt_sqlstate($statement), count(mysqli_stmt_error_list($statement))]);
$statement = mysqli_prepare($db, 'INSERT INTO t(v) VALUES (?)');
$value = '';
mysqli_stmt_bind_param($statement, 'b', $value);
show(fn () => [mysqli_stmt_send_long_data($statement, 0, 'c'), mysqli_stmt_execute($statement), mysqli_stmt_affected_rows($statement), mysqli_stmt_insert_id($statement), mysqli_stmt_param_count($statement)]);
$statement = mysqli_prepare($db, 'SELECT v FROM t');
mysqli_stmt_execute($statement) && mysqli_stmt_store_result($statement) && mysqli_stmt_bind_result($statement, $value);
mysqli_stmt_data_seek($statement, 2);
show(fn () => [mysqli_stmt_fetch($statement), mysqli_stmt_num_rows($statement), mysqli_stmt_field_count($statement), mysqli_stmt_fetch($statement)]);
show(
    fn () => [$value, mysqli_stmt_free_result($statement), mysqli_stmt_reset($statement), mysqli_stmt_execute($statement), mysqli_num_rows(mysqli_stmt_get_result($statement))],
    fn () => [mysqli_stmt_more_results($statement), mysqli_stmt_next_result($statement), mysqli_num_fields(mysqli_stmt_result_metadata($statement)), mysqli_stmt_close($statement)],
);
mysqli_report(MYSQLI_REPORT_ERROR);
show(fn () => mysqli_query($db, 'SELECT missing'), fn () => mysqli_close($db));
--EXPECTF--
Warning: mysqli_connect(): (HY000/1045): Access denied for user 'phpjvm'@'localhost' (using password: YES) in %s on line 5
array ( 0 => false, 1 => 1045, 2 => 'Access denied for user \'phpjvm\'@\'localhost\' (using password: YES)', )
array ( 0 => true, 1 => 'Localhost via UNIX socket', )
array ( 0 => false, 1 => 1049, 2 => 'Unknown database \'missing\'', 3 => '42000', 4 => array ( 0 => array ( 'errno' => 1049, 'sqlstate' => '42000', 'error' => 'Unknown database \'missing\'', ), ), 5 => true, )
array ( 0 => true, 1 => 'utf8mb4', 2 => 'utf8mb4', 3 => '\\\'', 4 => '\\"', )
array ( 0 => 10, 1 => true, 2 => true, 3 => true, )
array ( 0 => true, 1 => true, 2 => true, 3 => true, 4 => true, )
array ( 0 => true, 1 => true, 2 => true, 3 => true, )
array ( 0 => true, 1 => 2, 2 => 1, 3 => 'Records: 2 Duplicates: 0 Warnings: 0', 4 => 0, )
array ( 0 => true, 1 => true, 2 => true, 3 => true, 4 => 1, 5 => array ( 0 => '1', ), )
array ( 0 => true, 1 => array ( 0 => array ( 0 => '1', ), ), 2 => true, 3 => false, 4 => 1064, )
array ( 0 => 2, 1 => 2, 2 => array ( 0 => '1', 1 => 'a', ), 3 => array ( 0 => 1, 1 => 1, ), 4 => array ( 'id' => '2', 'v' => 'b', ), )
array ( 0 => true, 1 => (object) array( 'id' => '1', 'v' => 'a', ), 2 => '2', 3 => true, 4 => 1, )
array ( 0 => 'v', 1 => 3, 2 => 2, )
ValueError 0: mysqli_data_seek(): Argument #2 ($offset) must be greater than or equal to 0
NULL
Error 0: mysqli_stmt object is not fully initialized
array ( 0 => true, 1 => true, 2 => 1, 3 => 3, 4 => 1, )
array ( 0 => true, 1 => 3, 2 => 1, 3 => NULL, )
array ( 0 => 'c', 1 => NULL, 2 => true, 3 => true, 4 => 3, )
array ( 0 => false, 1 => false, 2 => 1, 3 => true, )

Warning: mysqli_query(): (42S22/1054): Unknown column 'missing' in 'SELECT' in %s on line 41
false
true
