package phpjvm.stdlib.pdo.driver;

import java.util.ServiceLoader;

/** Connects PDO to one kind of database. Implementations are found by {@link ServiceLoader}. */
public interface PdoDriver {
    /** Returns the prefix of this driver's data source names, such as "sqlite". */
    String getName();

    /** Returns the name of the PDO subclass that PDO::connect() creates. */
    String getClassName();

    DriverConnection connect(ConnectRequest request) throws DatabaseException;
}
