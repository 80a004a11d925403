package phpjvm.runtime.call;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.array.ArrayKeys;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.ParamInfo;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.Traversal;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;

/** Collects the arguments of one call. Used for calls with named arguments, unpacking, or very many arguments. */
public final class Arguments extends RefCounted {
    private final FunctionBody callee;
    private @Nullable Object[] values = new Object[8];
    private int count;
    private boolean hasNames;
    private @Nullable NamedArguments extraNamed;

    public Arguments(FunctionBody callee) {
        this.callee = callee;
    }

    /** Returns the position of the parameter {@code name}, or the next position if {@code name} is null. */
    public int getParameterPosition(@Nullable String name) {
        return name == null ? count : callee.function.info.getParamPosition(name);
    }

    /** Adds a value, Ref or Thunk without converting it. */
    public void add(@Nullable String name, Object value) {
        int position = getParameterPosition(name);
        if (name != null && position == callee.function.info.getFixedCount()) {
            addExtraNamed(name, value);
            return;
        }
        if (position >= values.length) values = Arrays.copyOf(values, position * 2);
        if (values[position] != null) throw newOverwriteError(name);
        values[position] = RefCounts.retainAndGet(value);
        count = Math.max(count, position + 1);
        hasNames |= name != null;
    }

    private void addExtraNamed(String name, Object value) {
        if (!callee.function.hasFlag(Flags.VARIADIC)) throw Errors.newError("Unknown named parameter $" + name);
        if (extraNamed == null) extraNamed = RefCounts.retainAndGet(new NamedArguments());
        if (extraNamed.values.containsKey(name)) throw newOverwriteError(name);
        extraNamed.values.put(name, value);
        hasNames = true;
    }

    private static ThrownException newOverwriteError(@Nullable String name) {
        return Errors.newError("Named parameter $" + name + " overwrites previous argument");
    }

    /** Adds the entries of an array as call_user_func_array() does. */
    public void addAll(PhpArray array) {
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position)) {
            String name = array.getStringKeyAt(position);
            if (name == null && hasNames) throw Errors.newError("Cannot use positional argument after named argument");
            // __call() receives its arguments in an array, which preserves references.
            add(
                    name,
                    callee instanceof MagicCall
                            ? array.getValueOrRefAt(position)
                            : callee.prepareArgument(getParameterPosition(name), array.getValueOrRefAt(position)));
        }
    }

    /**
     * Unpacks {@code ...$source}. If {@code source} is a Ref, by-reference parameters are bound to the elements of its
     * array.
     */
    @Operation(effect = Operation.Effect.REENTERS)
    public void spread(Object source) {
        Object value = source instanceof Ref ref ? ref.getBoxed() : source;
        if (value instanceof PhpArray sourceArray) {
            boolean bindsReferences = source instanceof Ref && !callee.takesNoReferences();
            PhpArray array = bindsReferences ? ((Ref) source).getWritableArray() : sourceArray;
            for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position)) {
                String name = array.getStringKeyAt(position);
                Object element = array.getValueOrRefAt(position);
                if (!callee.takesReference(getParameterPosition(name))) element = Values.dereference(element);
                else if (!(element instanceof Ref))
                    element = bindsReferences ? array.makeReferenceAt(position) : new Ref(element);
                addSpread(name, element);
            }
        } else if (Traversal.isIterable(value)) {
            Traversal.forEach(value, this::addTraversableEntry);
        } else {
            throw Errors.newTypeError(
                    "Only arrays and Traversables can be unpacked, " + Values.getValueName(value) + " given");
        }
    }

    /** Unpacks {@code source} for a deferred call, which captures values even if the array contains references. */
    @Operation(effect = Operation.Effect.REENTERS)
    public void spreadCopies(Object source) {
        if (!(source instanceof PhpArray array)) {
            spread(source);
            return;
        }
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position)) {
            Object value = array.getValueAt(position);
            addSpread(
                    array.getStringKeyAt(position),
                    callee.takesReference(getParameterPosition(array.getStringKeyAt(position)))
                            ? new Ref(value)
                            : value);
        }
    }

    private boolean addTraversableEntry(Object key, Object value) {
        if (!(key instanceof Long || key instanceof String))
            throw Errors.newError("Keys must be of type int|string during argument unpacking");
        String name = ArrayKeys.normalize(key) instanceof String string ? string : null;
        boolean byReference = callee.takesReference(getParameterPosition(name));
        if (byReference && !callee.function.info.hasParamFlag(getParameterPosition(name), Flags.PREFER_REFERENCE)) {
            Errors.raiseWarning("Cannot pass by-reference argument " + (getParameterPosition(name) + 1) + " of "
                    + callee.function.getQualifiedName() + "() by unpacking a Traversable, passing by-value instead");
        }
        addSpread(name, byReference ? new Ref(value) : value);
        return true;
    }

    private void addSpread(@Nullable String name, Object value) {
        if (name == null && hasNames)
            throw Errors.newError("Cannot use positional argument after named argument during unpacking");
        add(name, value);
    }

    /** Returns the arguments for {@link FunctionBody#callN} and transfers their ownership to the caller. */
    public @Nullable Object[] takeArguments() {
        if (hasNames) checkNoGaps();
        @Nullable Object[] arguments = Arrays.copyOf(values, extraNamed == null ? count : count + 1);
        if (extraNamed != null) arguments[count] = extraNamed;
        count = 0;
        extraNamed = null;
        return arguments;
    }

    private void checkNoGaps() {
        FunctionInfo info = callee.function.info;
        for (int i = 0; i < count; i++) {
            if (values[i] != null) continue;
            ParamInfo param = info.params().get(i);
            String reason = !param.hasFlag(Flags.OPTIONAL)
                    ? " not passed"
                    : info.hasFlag(Flags.BUILTIN) && param.initializer() == null
                            ? " must be passed explicitly, because the default value is not known"
                            : null;
            if (reason != null)
                throw Errors.newException("ArgumentCountError", callee.describeArgument(i) + reason)
                        .withCalleeFrame(callee.function);
        }
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        for (int i = 0; i < count; i++) visitor.visit(values[i]);
        visitor.visit(extraNamed);
    }

    @Override
    public @Nullable UnwindException releaseContents(@Nullable UnwindException pending) {
        return RefCounts.release(RefCounts.releaseAll(pending, values, 0, count), extraNamed);
    }
}
