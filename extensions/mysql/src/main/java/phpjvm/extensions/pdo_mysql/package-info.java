/** PDO's MySQL and MariaDB driver. */
@BuiltinExtension(value = "pdo_mysql", stringPrefixes = "mysql:", driverFor = "PDO")
package phpjvm.extensions.pdo_mysql;

import phpjvm.runtime.annotation.BuiltinExtension;
