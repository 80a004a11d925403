/** PDO's PostgreSQL driver, on pgjdbc. Values travel as text, and error messages are laid out as libpq does. */
@BuiltinExtension(value = "pdo_pgsql", stringPrefixes = "pgsql:", driverFor = "PDO")
package phpjvm.extensions.pdo_pgsql;

import phpjvm.runtime.annotation.BuiltinExtension;
