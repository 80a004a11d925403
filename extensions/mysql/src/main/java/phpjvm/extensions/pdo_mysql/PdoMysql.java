package phpjvm.extensions.pdo_mysql;

import phpjvm.extensions.mysqli.client.MysqlSession;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.decl.Flags;
import phpjvm.stdlib.pdo.Pdo;

/** PHP's Pdo\Mysql class. */
@BuiltinClass(value = "Pdo\\Mysql", parent = "PDO", flags = Flags.NO_DYNAMIC_PROPERTIES | Flags.NOT_SERIALIZABLE)
public final class PdoMysql {
    @BuiltinConstant
    public static final int ATTR_USE_BUFFERED_QUERY = 1000;

    @BuiltinConstant
    public static final int ATTR_LOCAL_INFILE = 1001;

    @BuiltinConstant
    public static final int ATTR_INIT_COMMAND = 1002;

    @BuiltinConstant
    public static final int ATTR_COMPRESS = 1003;

    @BuiltinConstant
    public static final int ATTR_FOUND_ROWS = 1004;

    @BuiltinConstant
    public static final int ATTR_SSL_KEY = 1006;

    @BuiltinConstant
    public static final int ATTR_SSL_CERT = 1007;

    @BuiltinConstant
    public static final int ATTR_SSL_CA = 1008;

    @BuiltinConstant
    public static final int ATTR_MULTI_STATEMENTS = 1012;

    @BuiltinConstant
    public static final int ATTR_SSL_VERIFY_SERVER_CERT = 1013;

    private PdoMysql() {}

    @Builtin("getWarningCount")
    public static long getWarningCount(@This Pdo pdo) {
        return ((MysqlSession) pdo.getConnection().getSession()).getLastResult().warningCount();
    }
}
