/** PHP's SQLite3 classes, and the binding to the SQLite JDBC driver that PDO shares with them. */
package phpjvm.extensions.sqlite3;
