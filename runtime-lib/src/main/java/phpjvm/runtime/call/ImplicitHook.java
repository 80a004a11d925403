package phpjvm.runtime.call;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.builtin.BuiltinBody;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.Origin;
import phpjvm.runtime.decl.ParamInfo;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.object.PropertyAccess;

/** The callee of a parent hook call when the parent has no such hook. It accesses the backing value. */
public final class ImplicitHook extends FunctionBody {
    private static final List<ParamInfo> SET_PARAMETERS = List.of(new ParamInfo("value", 0, null, null, Origin.NONE));

    private final PhpFunction caller;
    private final String propertyName;

    private ImplicitHook(PhpFunction caller, Property property, FunctionInfo signature) {
        super(new PhpFunction(caller.context, signature, null, property.owner));
        this.caller = caller;
        this.propertyName = property.name;
    }

    /** Returns the implicit hook of {@code property}, creating it on the first call from the hook {@code caller}. */
    public static ImplicitHook of(PhpFunction caller, Property property, boolean isSetHook) {
        if (caller.implicitParentHook == null)
            caller.implicitParentHook = new ImplicitHook(
                    caller,
                    property,
                    new FunctionInfo(
                            -1,
                            "$" + property.name + (isSetHook ? "::set" : "::get"),
                            property.owner.name,
                            Flags.PUBLIC,
                            isSetHook ? SET_PARAMETERS : List.of(),
                            null,
                            List.of(),
                            List.of(),
                            Origin.NONE,
                            null));
        return caller.implicitParentHook;
    }

    @Override
    public Object callN(@Nullable Object self, @Nullable Object[] arguments) {
        Object result;
        try {
            if (arguments.length != function.info.params().size())
                throw BuiltinBody.newArgumentCountError(function, arguments.length);
            PropertyAccess access =
                    new PropertyAccess((PhpObject) Objects.requireNonNull(self), propertyName, caller.scope, true);
            result = RefCounts.retainAndGet(
                    arguments.length == 0
                            ? access.readValue()
                            : access.writeValue(Objects.requireNonNull(arguments[0]), caller.hasFlag(Flags.STRICT)));
        } catch (UnwindException thrown) {
            throw Objects.requireNonNull(RefCounts.releaseAll(thrown, arguments, 0, arguments.length));
        }
        UnwindException pending = RefCounts.releaseAll(null, arguments, 0, arguments.length);
        if (pending != null) throw pending.releaseDuringUnwind(result);
        return result;
    }
}
