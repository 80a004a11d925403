package phpjvm.extensions.mysqli;

import org.jspecify.annotations.Nullable;
import phpjvm.extensions.mysqli.client.MysqlSession;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.value.Values;

/** PHP's mysqli_driver class. */
@BuiltinClass(
        value = "mysqli_driver",
        flags = Flags.FINAL | Flags.NOT_CLONEABLE,
        properties = {
            @BuiltinClass.Prop(name = "client_info", type = "string"),
            @BuiltinClass.Prop(name = "client_version", type = "int"),
            @BuiltinClass.Prop(name = "report_mode", type = "int")
        })
public final class MysqliDriver extends MysqliObject {
    static final long CLIENT_VERSION_NUMBER = 80500;

    public MysqliDriver(PhpClass cls) {
        super(cls);
    }

    @Override
    public @Nullable Object readComputed(String name) {
        return switch (name) {
            case "client_info" -> MysqlSession.CLIENT_VERSION;
            case "client_version" -> CLIENT_VERSION_NUMBER;
            case "report_mode" -> MysqliState.of(getContext()).reportMode;
            default -> null;
        };
    }

    @Override
    public boolean writeComputed(String name, Object value) {
        if (!name.equals("report_mode")) return super.writeComputed(name, value);
        MysqliState.of(getContext()).reportMode = Values.toInt(value);
        return true;
    }
}
