package phpjvm.runtime.unit;

import java.util.Collections;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.call.TraitFrame;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.ClassInfo;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.Initializer;
import phpjvm.runtime.decl.UnitInfo;
import phpjvm.runtime.error.CallStack;
import phpjvm.runtime.error.ErrorLevels;
import phpjvm.runtime.error.ErrorReporting;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.object.PhpObject;

/** A compiled file loaded into one context. */
public final class Unit {
    public final Context context;
    public final UnitInfo info;

    /** The value of {@code __FILE__}. */
    public final String path;

    private final CompiledUnit compiled;
    private final @Nullable PhpClass[] declaredClasses;

    Unit(Context context, CompiledUnit compiled, String path) {
        this.context = context;
        this.compiled = compiled;
        this.info = compiled.info;
        this.path = path;
        this.declaredClasses = new PhpClass[info.classes().size()];
    }

    public FunctionBody newFunctionBody(PhpFunction function) {
        return (FunctionBody) compiled.newFunctionBody(function.info.id(), function);
    }

    public PhpObject newPrototype(ClassInfo layout, PhpClass cls) {
        return (PhpObject) compiled.newPrototype(layout.id(), cls);
    }

    public FunctionBody newTraitFrame(ClassInfo usingClass, FunctionBody target) {
        return (FunctionBody)
                compiled.newTraitFrame(TraitFrame.computeNumber(info, usingClass, target.function.name), target);
    }

    public @Nullable PhpClass getDeclaredClass(int classId) {
        return declaredClasses[classId];
    }

    public PhpFunction createFunction(int id, @Nullable PhpClass scope) {
        return new PhpFunction(context, info.functions().get(id), this, scope);
    }

    /**
     * Evaluates a constant expression to an unowned value. {@code unit} is null for a built-in, whose values are
     * precomputed.
     */
    public static Object evaluateInitializer(Initializer initializer, @Nullable Unit unit, @Nullable PhpClass scope) {
        Object value = initializer.value();
        return value != null
                ? value
                : Objects.requireNonNull(unit)
                        .createFunction(initializer.function(), scope)
                        .getBody()
                        .invoke(scope);
    }

    /** Raises the file's compile-time diagnostics, and declares its hoisted functions and classes. */
    void hoistDeclarations() {
        // PHP calls the error handler after the file is compiled, so the handler may use the file's declarations.
        ErrorReporting.Handler handler = context.errors.handlers.peek();
        boolean defersNotices = handler != null && handler.callback() != null;
        for (UnitInfo.Notice notice : info.notices())
            defersNotices &= (notice.level() & (ErrorLevels.PARSE | ErrorLevels.FATAL)) == 0;
        if (!defersNotices) raiseNotices();
        declareHoisted();
        if (defersNotices) raiseNotices();
    }

    private void raiseNotices() {
        for (UnitInfo.Notice notice : info.notices()) {
            if ((notice.level() & ErrorLevels.PARSE) != 0) throw newParseError(notice);
            context.errors.raiseError(notice.level(), notice.message(), new CallStack.Location(path, notice.line()));
        }
    }

    private void declareHoisted() {
        if (info.observesCycleCollection()) context.cycleCollector.enableTracking();
        for (int id : info.hoistedFunctions())
            context.functions.declareFunction(info.functions().get(id), this);
        for (int id : info.hoistedClasses()) {
            ClassInfo candidate = info.classes().get(id);
            if (context.classes.canHoist(candidate)) declareClass(id);
        }
    }

    private ThrownException newParseError(UnitInfo.Notice notice) {
        ThrownException thrown = Errors.newException(
                notice.level() == ErrorLevels.PARSE ? "ParseError" : "CompileError", notice.message());
        thrown.getException().setPropertyUnchecked("file", path);
        thrown.getException().setPropertyUnchecked("line", (long) notice.line());
        return thrown;
    }

    /** Executes a class declaration. Executing a hoisted or anonymous declaration again returns the same class. */
    public PhpClass declareClass(int id) {
        PhpClass cls = declaredClasses[id];
        ClassInfo declaration = info.classes().get(id);
        if (cls != null
                && (declaration.hasFlag(Flags.ANONYMOUS) || Collections.binarySearch(info.hoistedClasses(), id) >= 0))
            return cls;
        cls = context.classes.declareClass(declaration, this);
        declaredClasses[id] = cls;
        return cls;
    }
}
