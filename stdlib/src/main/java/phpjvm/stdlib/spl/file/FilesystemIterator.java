package phpjvm.stdlib.spl.file;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;

/** A directory iterator whose flags select the types of its keys and values. */
@BuiltinClass(value = "FilesystemIterator", parent = "DirectoryIterator", flags = Flags.NOT_SERIALIZABLE)
public class FilesystemIterator extends DirectoryIterator {
    @BuiltinConstant
    public static final long CURRENT_MODE_MASK = 0xf0;

    @BuiltinConstant
    public static final long CURRENT_AS_PATHNAME = 0x20;

    @BuiltinConstant
    public static final long CURRENT_AS_FILEINFO = 0;

    @BuiltinConstant
    public static final long CURRENT_AS_SELF = 0x10;

    @BuiltinConstant
    public static final long KEY_MODE_MASK = 0xf00;

    @BuiltinConstant
    public static final long KEY_AS_PATHNAME = 0;

    @BuiltinConstant
    public static final long FOLLOW_SYMLINKS = 0x4000;

    @BuiltinConstant
    public static final long KEY_AS_FILENAME = 0x100;

    @BuiltinConstant
    public static final long NEW_CURRENT_AND_KEY = KEY_AS_FILENAME | CURRENT_AS_FILEINFO;

    @BuiltinConstant
    public static final long OTHER_MODE_MASK = 0x7000;

    @BuiltinConstant
    public static final long SKIP_DOTS = 0x1000;

    @BuiltinConstant
    public static final long UNIX_PATHS = 0x2000;

    static final String DEFAULT_FLAGS = "FilesystemIterator::KEY_AS_PATHNAME | FilesystemIterator::CURRENT_AS_FILEINFO";
    private static final long ALL_FLAGS = CURRENT_MODE_MASK | KEY_MODE_MASK | OTHER_MODE_MASK;

    public FilesystemIterator(PhpClass cls) {
        super(cls);
    }

    @Builtin("__construct")
    public void constructFilesystem(
            String directory, @Default(DEFAULT_FLAGS + " | FilesystemIterator::SKIP_DOTS") long flags) {
        openDirectory(directory, flags);
    }

    @Builtin(value = "key", flags = Flags.TENTATIVE)
    public String getKeyByFlags() {
        return (flagBits & KEY_MODE_MASK) == KEY_AS_FILENAME ? getEntryName() : getFullPath();
    }

    @Builtin(value = "current", flags = Flags.TENTATIVE)
    @PhpType("SplFileInfo|FilesystemIterator|string")
    public Object getCurrentByFlags() {
        if ((flagBits & CURRENT_AS_PATHNAME) != 0) return getFullPath();
        getDirectory();
        return (flagBits & CURRENT_MODE_MASK) == CURRENT_AS_FILEINFO ? getFileInfo(null) : this;
    }

    @Builtin(value = "getFlags", flags = Flags.TENTATIVE)
    public long getFlags() {
        return flagBits & ALL_FLAGS;
    }

    @Builtin(value = "setFlags", flags = Flags.TENTATIVE)
    public void setFlags(long flags) {
        flagBits = flags & ALL_FLAGS;
    }
}
