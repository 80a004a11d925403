package phpjvm.api;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.extensions.java.convert.ConversionException;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.call.NamedArguments;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.Origin;
import phpjvm.runtime.decl.ParamInfo;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;

/** A {@link PhpCallback} as a PHP function. */
final class CallbackFunctionBody extends FunctionBody {
    private static final List<ParamInfo> VARIADIC_PARAMETERS =
            List.of(new ParamInfo("arguments", Flags.VARIADIC, null, null, Origin.NONE));

    private final Session session;
    private final PhpCallback callback;

    CallbackFunctionBody(Session session, PhpCallback callback) {
        super(new PhpFunction(session.context, createSignature(session.handles.allocateFunctionId()), null, null));
        this.session = session;
        this.callback = callback;
    }

    /** Two closures of named functions compare equal if their function ids are equal. */
    private static FunctionInfo createSignature(int functionId) {
        int flags = Flags.PUBLIC | Flags.VARIADIC;
        return new FunctionInfo(
                functionId, "{java}", "", flags, VARIADIC_PARAMETERS, null, List.of(), List.of(), Origin.NONE, null);
    }

    @Override
    public Object callN(@Nullable Object self, @Nullable Object[] arguments) {
        PhpArray argumentList = RefCounts.retainAndGet(NamedArguments.takeRest(arguments, 0));
        session.handles.openScope();
        // Blocks fiber switches, because Java frames cannot be unwound when a suspended fiber is destroyed.
        context.fiberSwitchBlockDepth++;
        Object result = null;
        UnwindException pending = null;
        try {
            context.output.flush();
            result = RefCounts.retainAndGet(invokeCallback(argumentList));
        } catch (UnwindException thrown) {
            pending = thrown;
        } finally {
            context.fiberSwitchBlockDepth--;
        }
        pending = RefCounts.release(session.handles.closeScope(pending), argumentList);
        if (pending != null) throw pending.releaseDuringUnwind(result);
        return Objects.requireNonNull(result);
    }

    private Object invokeCallback(PhpArray argumentList) {
        if (!argumentList.isList()) throw Errors.newError("A Java callback does not accept named parameters");
        try {
            return session.values.toPhp(callJava(argumentList));
        } catch (ConversionException e) {
            throw session.throwables.toPhp(e);
        }
    }

    private @Nullable Object callJava(PhpArray argumentList) {

        List<@Nullable Object> values = new ArrayList<>();
        for (int i = 0; i < argumentList.size(); i++)
            values.add(session.values.toJava(Objects.requireNonNull(argumentList.get(i))));
        Object result;
        try {
            result = callback.call(Collections.unmodifiableList(values));
        } catch (VirtualMachineError e) {
            throw e;
        } catch (Exception | Error e) {
            session.thread.rethrowTermination();
            throw session.throwables.toPhp(e);
        }
        session.thread.rethrowTermination();
        return result;
    }
}
