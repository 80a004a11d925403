package phpjvm.stdlib.standard.file;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Resource;
import phpjvm.stdlib.standard.stream.DirectoryBackend;
import phpjvm.stdlib.standard.stream.PhpStream;

/** The class of the objects that dir() returns. */
@BuiltinClass(
        value = "Directory",
        flags = Flags.FINAL | Flags.NO_DYNAMIC_PROPERTIES | Flags.NOT_SERIALIZABLE | Flags.NOT_CLONEABLE,
        instantiationError = "Cannot directly construct Directory, use dir() instead",
        properties = {
            @BuiltinClass.Prop(
                    name = "path",
                    type = "string",
                    flags = Flags.PUBLIC | Flags.PROTECTED_SET | Flags.READONLY),
            @BuiltinClass.Prop(
                    name = "handle",
                    type = "mixed",
                    flags = Flags.PUBLIC | Flags.PROTECTED_SET | Flags.READONLY)
        })
public final class DirectoryClass {
    private DirectoryClass() {}

    private static Resource getHandle(PhpObject directory) {
        if (!(directory.getPropertyUnchecked("handle") instanceof PhpStream handle)
                || !(handle.backend instanceof DirectoryBackend))
            throw Errors.newError("Internal directory stream has been altered");
        if (!handle.isClosed()) return handle;
        throw Errors.newTypeError(
                BuiltinErrors.getFunctionName() + "(): cannot use Directory resource after it has been closed");
    }

    @Builtin("close")
    public static void close(@This PhpObject directory) {
        DirectoryFunctions.closedir(directory.getContext(), getHandle(directory));
    }

    @Builtin("rewind")
    public static void rewind(@This PhpObject directory) {
        DirectoryFunctions.rewinddir(directory.getContext(), getHandle(directory));
    }

    @Builtin("read")
    @PhpType("string|false")
    public static Object read(@This PhpObject directory) {
        return DirectoryFunctions.readdir(directory.getContext(), getHandle(directory));
    }
}
