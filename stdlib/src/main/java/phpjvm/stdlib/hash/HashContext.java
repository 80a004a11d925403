package phpjvm.stdlib.hash;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.PhpObject;

/** PHP's HashContext: an incremental hash computation. */
@BuiltinClass(value = "HashContext", flags = Flags.FINAL | Flags.NOT_SERIALIZABLE)
public final class HashContext extends PhpObject {
    private String algorithm = "";

    /** Null after hash_final(). */
    private @Nullable Hasher hasher;

    public HashContext(PhpClass cls) {
        super(cls);
    }

    static HashContext of(Context context, String algorithm, Hasher hasher) {
        HashContext created = new HashContext(context.prepareBuiltinClass("HashContext"));
        created.algorithm = algorithm;
        created.hasher = hasher;
        return created;
    }

    /** Returns the hasher, or throws a TypeError for argument 1 if the context is finalized. */
    Hasher getHasher() {
        if (hasher == null) throw BuiltinErrors.newArgumentTypeError(1, "must be a valid, non-finalized HashContext");
        return hasher;
    }

    byte[] finishDigest() {
        byte[] digest = getHasher().finishDigest();
        hasher = null;
        return digest;
    }

    HashContext copyContext() {
        return of(getContext(), algorithm, getHasher().copy());
    }

    @Override
    protected void copyStateFrom(PhpObject original) {
        HashContext source = (HashContext) original;
        if (source.hasher == null) throw Errors.newValueError("Cannot clone a finalized HashContext");
        algorithm = source.algorithm;
        hasher = source.hasher.copy();
    }

    @Builtin(value = "__construct", flags = Flags.PRIVATE)
    @SuppressWarnings("DoNotCallSuggester") // PHP code calls it, through reflection.
    public void construct() {
        throw Errors.newException("Exception", "Illegal call to private/final constructor");
    }

    @Builtin("__debugInfo")
    public PhpArray debugInfo() {
        PhpArray info = new PhpArray();
        info.put("algo", algorithm);
        return info;
    }
}
