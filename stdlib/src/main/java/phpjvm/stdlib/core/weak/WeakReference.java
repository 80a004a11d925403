package phpjvm.stdlib.core.weak;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;

/** PHP's WeakReference. It does not own its referent, and each object has at most one. */
@BuiltinClass(
        value = "WeakReference",
        flags = Flags.FINAL | Flags.NO_DYNAMIC_PROPERTIES | Flags.NOT_SERIALIZABLE | Flags.NOT_CLONEABLE)
public final class WeakReference extends PhpObject {
    private @Nullable PhpObject referent;

    public WeakReference(PhpClass cls) {
        super(cls);
    }

    WeakReference(PhpObject referent) {
        super(referent.getContext().prepareBuiltinClass("WeakReference"));
        this.referent = referent;
    }

    @SuppressWarnings("DoNotCallSuggester") // PHP code calls it.
    @Builtin("__construct")
    public void construct() {
        throw Errors.newError(
                "Direct instantiation of WeakReference is not allowed, use WeakReference::create instead");
    }

    @Builtin("create")
    public static WeakReference create(PhpObject object) {
        return WeakRegistry.of(object).getOrCreateReference(object);
    }

    /**
     * Returns null for a referent that the cycle collector is freeing, even before {@link #clearReferent} is called.
     */
    @Builtin("get")
    public @Nullable PhpObject get() {
        return referent == null || referent.getRefCount() < 0 ? null : referent;
    }

    void clearReferent() {
        referent = null;
    }

    @Override
    public PhpArray getDebugInfo() {
        PhpArray view = new PhpArray();
        view.put("object", Objects.requireNonNullElse(get(), Null.NULL));
        return view;
    }

    @Override
    protected @Nullable UnwindException releaseState(@Nullable UnwindException pending) {
        if (referent != null) WeakRegistry.of(this).unregisterReference(referent);
        return pending;
    }
}
