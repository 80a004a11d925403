package phpjvm.stdlib.pdo.driver;

import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Resource;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.stream.PhpStream;

/**
 * A value that is bound to a placeholder.
 *
 * @param variable holds the value; it is the caller's variable after bindParam()
 * @param type a PDO::PARAM_* constant with its flags
 */
public record Parameter(Ref variable, long type) {
    /** Returns {@code type} without its flags. */
    public static int removeFlags(long type) {
        return (int) type & 0xffff;
    }

    public int getBaseType() {
        return removeFlags(type);
    }

    public Object getValue() {
        return variable.get();
    }

    public boolean isNull() {
        return getBaseType() == PdoConstants.PARAM_NULL || getValue() == Null.NULL;
    }

    /** Returns the value as a string, or the remaining contents of a stream that is bound as PDO::PARAM_LOB. */
    public String readBytes() throws DatabaseException {
        if (getBaseType() != PdoConstants.PARAM_LOB || !(getValue() instanceof Resource resource))
            return Values.toStr(getValue());
        if (resource instanceof PhpStream stream && !stream.isClosed()) return stream.readAll(Long.MAX_VALUE);
        throw new DatabaseException("HY105", 0, "Expected a stream resource");
    }
}
