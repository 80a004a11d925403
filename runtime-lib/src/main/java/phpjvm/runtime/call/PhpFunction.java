package phpjvm.runtime.call;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.builtin.BuiltinBody;
import phpjvm.runtime.classes.EnumMethod;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.unit.Unit;
import phpjvm.runtime.value.SymbolTable;

/** A function, method, hook or closure body of one context, with its class scope. */
public final class PhpFunction {
    public final Context context;
    public final FunctionInfo info;
    public final @Nullable Unit unit;
    public final @Nullable PhpClass scope;

    /** A class may import a trait method under another name and visibility. */
    public String name;

    public int flags;

    /** Unique in the context, and never 0. */
    final int number;

    /**
     * Set once a strict_types function or Java code may call this function. Until then, coercion need not read the call
     * stack.
     */
    public boolean mayHaveStrictCaller;

    /** True if the caller has raised the deprecation of the call that is about to start. */
    public boolean skipsNextDeprecation;

    /** The topmost class that declares this method, which determines protected access. */
    public @Nullable PhpClass root;

    /** For a hook, the callee of its parent hook call if the parent declares no hook. */
    @Nullable
    ImplicitHook implicitParentHook;

    private @Nullable FunctionBody body;

    /** True for a closure whose scope comes from rebinding it, or from rebinding the closure that created it. */
    public boolean isRebound;

    private @Nullable SymbolTable statics;
    private @Nullable Map<@Nullable PhpClass, PhpFunction> scopedCopies;

    public PhpFunction(Context context, FunctionInfo info, @Nullable Unit unit, @Nullable PhpClass scope) {
        this.context = context;
        this.info = info;
        this.unit = unit;
        this.scope = scope;
        this.root = scope;
        this.name = info.name();
        this.flags = info.flags();
        this.number = ++context.linkedFunctionCount;
    }

    public boolean hasFlag(int flag) {
        return (flags & flag) != 0;
    }

    /** Returns the name for messages, such as "A::run". */
    public String getQualifiedName() {
        return scope == null ? name : scope.getDisplayName() + "::" + name;
    }

    public boolean hasBody(FunctionInfo body) {
        return info.id() == body.id() && info.className().equals(body.className());
    }

    public boolean isVisibleFrom(@Nullable PhpClass from) {
        return scope == null || root == null || PhpClass.isAccessible(flags, scope, root, from);
    }

    /** Returns the executable body, loading its JVM class on first use. */
    public FunctionBody getBody() {
        FunctionBody loaded = body;
        return loaded != null ? loaded : loadBody();
    }

    @OutOfLine
    private FunctionBody loadBody() {
        if (hasFlag(Flags.ABSTRACT)) throw Errors.newError("Cannot call abstract method " + getQualifiedName() + "()");
        if (unit == null && scope != null && scope.hasFlag(Flags.ENUM) && info.hasFlag(Flags.ABSTRACT)) {
            body = new EnumMethod(this, scope);
            return body;
        }
        FunctionBody loaded = unit == null ? new BuiltinBody(this, null) : unit.newFunctionBody(this);
        if (isRebound) loaded = new ReboundClosureBody(loaded);
        boolean fromTrait = scope != null
                && scope.unit != null
                && !scope.info.traits().isEmpty()
                && !hasFlag(Flags.CLOSURE | Flags.HIDDEN | Flags.SCRIPT)
                && !info.className().equals(scope.info.name());
        body = fromTrait && scope != null && scope.unit != null ? scope.unit.newTraitFrame(scope.info, loaded) : loaded;
        return body;
    }

    /** Returns the static variables. Those of a closure belong to the Closure object instead. */
    public SymbolTable getStatics() {
        if (statics == null) statics = context.functions.newStatics();
        return statics;
    }

    /** Returns this closure body in the class scope {@code other}. */
    public PhpFunction withScope(@Nullable PhpClass other) {
        if (other == scope) return this;
        if (scopedCopies == null) {
            scopedCopies = new HashMap<>();
            scopedCopies.put(scope, this);
        }
        PhpFunction found = scopedCopies.get(other);
        if (found == null) {
            found = new PhpFunction(context, info, unit, other);
            found.scopedCopies = scopedCopies;
            found.isRebound = true;
            scopedCopies.put(other, found);
        }
        return found;
    }
}
