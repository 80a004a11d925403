/** PDO's SQLite driver. */
@BuiltinExtension(value = "pdo_sqlite", stringPrefixes = "sqlite:", driverFor = "PDO")
package phpjvm.extensions.pdo_sqlite;

import phpjvm.runtime.annotation.BuiltinExtension;
