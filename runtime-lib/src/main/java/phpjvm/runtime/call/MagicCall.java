package phpjvm.runtime.call;

import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.Origin;
import phpjvm.runtime.decl.ParamInfo;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.error.Notices;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;

/** Forwards a call of an undefined or inaccessible method to __call() or __callStatic(). */
public final class MagicCall extends FunctionBody {
    private static final List<ParamInfo> VARIADIC_PARAMETERS = List.of(
            new ParamInfo("arguments", Flags.VARIADIC, new TypeInfo(Types.MIXED, List.of()), null, Origin.NONE));

    public final PhpFunction handler;

    public MagicCall(PhpFunction handler, String name) {
        super(new PhpFunction(handler.context, createSignature(handler, name), null, handler.scope));
        this.handler = handler;
    }

    private static FunctionInfo createSignature(PhpFunction handler, String name) {
        int flags = Flags.PUBLIC | Flags.VARIADIC | (handler.flags & (Flags.STATIC | Flags.BY_REFERENCE));
        return new FunctionInfo(
                -1,
                name,
                handler.info.className(),
                flags,
                VARIADIC_PARAMETERS,
                null,
                List.of(),
                List.of(),
                Origin.NONE,
                null);
    }

    @Override
    public Object callN(@Nullable Object self, @Nullable Object[] arguments) {
        PhpArray list = RefCounts.retainAndGet(NamedArguments.takeRest(arguments, 0));
        try {
            Notices.warnBeforeCall(handler, function);
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(list);
        }
        return handler.getBody().call2(self, function.name, 0, list, 0, 0);
    }
}
