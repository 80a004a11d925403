package phpjvm.stdlib.reflection;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.Closure;
import phpjvm.runtime.call.FrameRecords;
import phpjvm.runtime.call.Generator;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.CallStack;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;

/** Reflects a generator and its current execution point. */
@BuiltinClass(
        value = "ReflectionGenerator",
        flags = Flags.FINAL | Flags.NO_DYNAMIC_PROPERTIES | Reflection.REFLECTOR_FLAGS)
public final class ReflectionGenerator extends PhpObject {
    private @Nullable Generator generator;

    public ReflectionGenerator(PhpClass cls) {
        super(cls);
    }

    private Generator requireOpenGenerator() {
        if (isClosed()) throw Reflection.createException("Cannot fetch information from a closed Generator");
        return Reflection.requireInitialized(generator);
    }

    @Builtin("__construct")
    public void construct(Generator generator) {
        Generator old = this.generator;
        this.generator = RefCounts.retainAndGet(generator);
        RefCounts.release(old);
    }

    @Builtin("getExecutingLine")
    public long getExecutingLine() {
        return requireOpenGenerator().getExecutingLine();
    }

    @Builtin("getExecutingFile")
    public String getExecutingFile() {
        return Reflection.requireInitialized(requireOpenGenerator().getFunction().unit).path;
    }

    @Builtin("getTrace")
    public PhpArray getTrace(@Default("DEBUG_BACKTRACE_PROVIDE_OBJECT") long options) {
        return CallStack.buildTrace(getContext(), requireOpenGenerator().getFrames(), new FrameRecords(), options);
    }

    @Builtin("getFunction")
    public ReflectionFunctionAbstract getFunction() {
        Generator subject = Reflection.requireInitialized(generator);
        PhpFunction function = subject.getFunction();
        if (function.scope != null && !function.hasFlag(Flags.CLOSURE))
            return ReflectionMethod.of(function.scope, function);
        return ReflectionFunction.of(function, subject.getSelf() instanceof Closure closure ? closure : null);
    }

    @Builtin("getThis")
    public @Nullable PhpObject getThis() {
        Object self = requireOpenGenerator().getSelf();
        Object receiver = self instanceof Closure closure ? closure.receiver : self;
        return receiver instanceof PhpObject object
                        && !requireOpenGenerator().getFunction().hasFlag(Flags.STATIC)
                ? object
                : null;
    }

    @Builtin("getExecutingGenerator")
    public Generator getExecutingGenerator() {
        return requireOpenGenerator().getInnermost();
    }

    @Builtin("isClosed")
    public boolean isClosed() {
        return Reflection.requireInitialized(generator).isFinished();
    }

    @Override
    protected void forEachOwnedInState(ReferenceVisitor visitor) {
        visitor.visit(generator);
    }
}
