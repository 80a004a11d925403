/**
 * PDO: everything that does not depend on a database, such as error modes, parameter binding and fetch modes. Each
 * database has a {@code PdoDriver} in a module of its own.
 */
@BuiltinExtension("PDO")
package phpjvm.stdlib.pdo;

import phpjvm.runtime.annotation.BuiltinExtension;
