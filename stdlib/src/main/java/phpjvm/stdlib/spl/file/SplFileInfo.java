package phpjvm.stdlib.spl.file;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Resource;
import phpjvm.stdlib.standard.disk.OverlayFileSystem;
import phpjvm.stdlib.standard.disk.Stat;
import phpjvm.stdlib.standard.file.StatFunctions;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.stream.StreamConstants;
import phpjvm.stdlib.standard.stream.Streams;
import phpjvm.stdlib.standard.string.PathFunctions;

/** A file path with methods that query the file's status. */
@BuiltinClass(value = "SplFileInfo", interfaces = "Stringable", flags = Flags.NOT_SERIALIZABLE)
public class SplFileInfo extends PhpObject {
    static final String NOT_INITIALIZED = "Object not initialized";
    static final String NOT_CONSTRUCTED = "The parent constructor was not called: the object is in an invalid state";

    /** Null until a constructor has run. */
    @Nullable
    String pathName;

    String directoryPath = "";
    private @Nullable PhpClass infoClass;
    private @Nullable PhpClass fileClass;

    public SplFileInfo(PhpClass cls) {
        super(cls);
    }

    @Override
    protected void copyStateFrom(PhpObject original) {
        SplFileInfo other = (SplFileInfo) original;
        pathName = other.pathName;
        directoryPath = other.directoryPath;
        other.copyClassesTo(this);
    }

    final void copyClassesTo(SplFileInfo other) {
        other.infoClass = infoClass;
        other.fileClass = fileClass;
    }

    /** Returns the full path of the file that this object currently represents. */
    String getFullPath() {
        if (pathName == null) throw Errors.newError(NOT_INITIALIZED);
        return pathName;
    }

    String getDirectoryPath() {
        return directoryPath;
    }

    /** Returns the part of the path after the directory. */
    String getEntryName() {
        String full = getFullPath();
        return directoryPath.isEmpty() || directoryPath.length() >= full.length()
                ? full
                : full.substring(directoryPath.length() + 1);
    }

    /** Returns the result of getPathname(). */
    String getDisplayPath() {
        return pathName == null ? "" : pathName;
    }

    final void setPathName(String name) {
        int end = name.length();
        while (end > 1 && name.charAt(end - 1) == '/') end--;
        pathName = name.substring(0, end);
        directoryPath = name.substring(0, Math.max(0, pathName.lastIndexOf('/')));
    }

    @Builtin("__construct")
    public void constructInfo(String filename) {
        setPathName(Streams.checkPath(filename, 1));
    }

    @Builtin(value = "getPath", flags = Flags.TENTATIVE)
    public String getPath() {
        return getDirectoryPath();
    }

    @Builtin(value = "getFilename", flags = Flags.TENTATIVE)
    public String getFilename() {
        return getEntryName();
    }

    @Builtin(value = "getExtension", flags = Flags.TENTATIVE)
    public String getExtension() {
        String base = getBasename("");
        return base.contains(".") ? base.substring(base.lastIndexOf('.') + 1) : "";
    }

    @Builtin(value = "getBasename", flags = Flags.TENTATIVE)
    public String getBasename(@Default("\"\"") String suffix) {
        return PathFunctions.basename(getEntryName(), suffix);
    }

    @Builtin(value = "getPathname", flags = Flags.TENTATIVE)
    public String getPathname() {
        return getDisplayPath();
    }

    private @Nullable Stat statOrThrow(boolean noFollow) {
        String name = getFullPath();
        if (name.isEmpty()) return null;
        Stat stat = Streams.of(getContext()).stat(name, noFollow ? StreamConstants.STREAM_URL_STAT_LINK : 0);
        if (stat != null) return stat;
        throw createRuntimeException(
                BuiltinErrors.getFunctionName() + "(): " + StatFunctions.formatFailure(name, noFollow));
    }

    private Object getStatField(Stat.Field field) {
        Stat stat = statOrThrow(false);
        return stat == null ? (Object) false : (Object) stat.get(field);
    }

    static ThrownException createRuntimeException(String message) {
        return Errors.newException("RuntimeException", message);
    }

    @Builtin(value = "getPerms", flags = Flags.TENTATIVE)
    @PhpType("int|false")
    public Object getPerms() {
        return getStatField(Stat.Field.MODE);
    }

    @Builtin(value = "getInode", flags = Flags.TENTATIVE)
    @PhpType("int|false")
    public Object getInode() {
        return getStatField(Stat.Field.INO);
    }

    @Builtin(value = "getSize", flags = Flags.TENTATIVE)
    @PhpType("int|false")
    public Object getSize() {
        return getStatField(Stat.Field.SIZE);
    }

    @Builtin(value = "getOwner", flags = Flags.TENTATIVE)
    @PhpType("int|false")
    public Object getOwner() {
        return getStatField(Stat.Field.UID);
    }

    @Builtin(value = "getGroup", flags = Flags.TENTATIVE)
    @PhpType("int|false")
    public Object getGroup() {
        return getStatField(Stat.Field.GID);
    }

    @Builtin(value = "getATime", flags = Flags.TENTATIVE)
    @PhpType("int|false")
    public Object getATime() {
        return getStatField(Stat.Field.ATIME);
    }

    @Builtin(value = "getMTime", flags = Flags.TENTATIVE)
    @PhpType("int|false")
    public Object getMTime() {
        return getStatField(Stat.Field.MTIME);
    }

    @Builtin(value = "getCTime", flags = Flags.TENTATIVE)
    @PhpType("int|false")
    public Object getCTime() {
        return getStatField(Stat.Field.CTIME);
    }

    @Builtin(value = "getType", flags = Flags.TENTATIVE)
    @PhpType("string|false")
    public Object getType() {
        Stat stat = statOrThrow(true);
        return stat == null ? false : stat.getTypeName();
    }

    @Builtin(value = "isWritable", flags = Flags.TENTATIVE)
    public boolean isWritable() {
        return StatFunctions.isWritable(getContext(), getFullPath());
    }

    @Builtin(value = "isReadable", flags = Flags.TENTATIVE)
    public boolean isReadable() {
        return StatFunctions.isReadable(getContext(), getFullPath());
    }

    @Builtin(value = "isExecutable", flags = Flags.TENTATIVE)
    public boolean isExecutable() {
        return StatFunctions.isExecutable(getContext(), getFullPath());
    }

    @Builtin(value = "isFile", flags = Flags.TENTATIVE)
    public boolean isFile() {
        return StatFunctions.isFile(getContext(), getFullPath());
    }

    @Builtin(value = "isDir", flags = Flags.TENTATIVE)
    public boolean isDir() {
        return StatFunctions.isDir(getContext(), getFullPath());
    }

    @Builtin(value = "isLink", flags = Flags.TENTATIVE)
    public boolean isLink() {
        return StatFunctions.isLink(getContext(), getFullPath());
    }

    @Builtin(value = "getLinkTarget", flags = Flags.TENTATIVE)
    @PhpType("string|false")
    public Object getLinkTarget() {
        String name = getFullPath();
        try {
            return OverlayFileSystem.of(getContext()).readLink(name);
        } catch (IOException e) {
            if (!name.isEmpty())
                throw createRuntimeException("Unable to read link " + name + ", error: " + OsError.getReason(e));
            BuiltinErrors.raiseWarning(OsError.getReason(e));
            return false;
        }
    }

    @Builtin(value = "getRealPath", flags = Flags.TENTATIVE)
    @PhpType("string|false")
    public Object getRealPath() {
        return pathName == null ? false : StatFunctions.realpath(getContext(), getFullPath());
    }

    @Builtin(value = "getFileInfo", flags = Flags.TENTATIVE)
    public SplFileInfo getFileInfo(@Named("class") @Default("null") @Nullable String className) {
        PhpClass infoType = resolveInfoClass(className);
        return createFileInfo(infoType, requireEntryPath(), getDirectoryPath());
    }

    /** Returns the path for a derived SplFileInfo or SplFileObject; throws if there is no current entry. */
    String requireEntryPath() {
        return getFullPath();
    }

    @Builtin(value = "getPathInfo", flags = Flags.TENTATIVE)
    @PhpType("?SplFileInfo")
    public Object getPathInfo(@Named("class") @Default("null") @Nullable String className) {
        PhpClass infoType = resolveInfoClass(className);
        return getDisplayPath().isEmpty()
                ? Null.NULL
                : createFileInfo(infoType, PathFunctions.dirname(getDisplayPath(), 1), null);
    }

    final PhpClass resolveInfoClass(@Nullable String name) {
        if (name != null) return resolveSubclass(name, "SplFileInfo", " or null");
        return infoClass != null ? infoClass : getContext().classes.requireClass("SplFileInfo");
    }

    private PhpClass resolveSubclass(String name, String base, String alternative) {
        PhpClass found = getContext().classes.findClass(name);
        if (found != null && found.isSubtypeOf(base)) return found;
        throw BuiltinErrors.newArgumentTypeError(
                1, "must be a class name derived from " + base + alternative + ", " + name + " given");
    }

    final SplFileInfo createFileInfo(PhpClass infoType, String name, @Nullable String parentPath) {
        SplFileInfo info = (SplFileInfo) infoType.instantiate();
        copyClassesTo(info);
        if (!info.hasConstructorOf("SplFileInfo")) return info.invokeConstructor(name);
        info.setPathName(name);
        if (parentPath != null) info.directoryPath = parentPath;
        return info;
    }

    private boolean hasConstructorOf(String className) {
        return cls.constructor != null && cls.constructor.scope != null && cls.constructor.scope.name.equals(className);
    }

    /** Calls the constructor of this new, unowned object and returns the object. */
    final SplFileInfo invokeConstructor(Object... arguments) {
        try {
            RefCounts.freeIfUnowned(callMethod("__construct", arguments));
            return this;
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(RefCounts.retainAndGet(this));
        }
    }

    @Builtin(value = "openFile", flags = Flags.TENTATIVE)
    public SplFileObject openFile(
            @Default("\"r\"") String mode,
            @Default("false") boolean useIncludePath,
            @Default("null") @Nullable Resource context) {
        String name = requireEntryPath();
        SplFileInfo file = (SplFileInfo)
                (fileClass != null ? fileClass : getContext().classes.requireClass("SplFileObject")).instantiate();
        if (!file.hasConstructorOf("SplFileObject")) return (SplFileObject) file.invokeConstructor(name, mode);
        try {
            ((SplFileObject) file).constructFile(name, mode, useIncludePath, context);
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(RefCounts.retainAndGet(file));
        }
        return (SplFileObject) file;
    }

    @Builtin(value = "setFileClass", flags = Flags.TENTATIVE | Flags.RESOLVES_NAMES)
    public void setFileClass(@Named("class") @Default("SplFileObject::class") String className) {
        fileClass = resolveSubclass(className, "SplFileObject", "");
    }

    @Builtin(value = "setInfoClass", flags = Flags.TENTATIVE | Flags.RESOLVES_NAMES)
    public void setInfoClass(@Named("class") @Default("SplFileInfo::class") String className) {
        infoClass = resolveSubclass(className, "SplFileInfo", "");
    }

    @Builtin("__toString")
    public String convertPathToString() {
        return getDisplayPath();
    }

    @Builtin(value = "__debugInfo", flags = Flags.TENTATIVE)
    public PhpArray debugInfo() {
        PhpArray view = toArray().copy();
        view.put("\0SplFileInfo\0pathName", getDisplayPath());
        if (pathName != null
                && !(this instanceof DirectoryIterator && getDisplayPath().isEmpty()))
            view.put("\0SplFileInfo\0fileName", getEntryName());
        addDebugInfo(view);
        return view;
    }

    /** Adds the subclass's var_dump() entries to {@code view}. */
    void addDebugInfo(PhpArray view) {}

    @Builtin(value = "_bad_state_ex", flags = Flags.FINAL, deprecated = "since 8.2")
    public void throwBadState() {
        throw Errors.newError(NOT_CONSTRUCTED);
    }
}
