package phpjvm.stdlib.posix;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;
import java.util.function.Function;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.stdlib.standard.os.Libc;
import phpjvm.stdlib.standard.os.OsConstants;
import phpjvm.stdlib.standard.stream.Streams;

/** The posix functions for users and groups. */
public final class UserFunctions {
    private static final long STRUCT_SIZE = 128;
    private static final long MAX_BUFFER_SIZE = 1 << 24;

    private UserFunctions() {}

    private static long readId(String function) {
        return Integer.toUnsignedLong((int) Libc.callUnchecked(function).value());
    }

    @Builtin("posix_getuid")
    public static long getUserId() {
        return readId("getuid");
    }

    @Builtin("posix_geteuid")
    public static long getEffectiveUserId() {
        return readId("geteuid");
    }

    @Builtin("posix_getgid")
    public static long getGroupId() {
        return readId("getgid");
    }

    @Builtin("posix_getegid")
    public static long getEffectiveGroupId() {
        return readId("getegid");
    }

    @Builtin("posix_setuid")
    public static boolean setUserId(Context context, long userId) {
        return LastError.tryChangeProcess(context, "setuid", userId);
    }

    @Builtin("posix_seteuid")
    public static boolean setEffectiveUserId(Context context, long userId) {
        return LastError.tryChangeProcess(context, "seteuid", userId);
    }

    @Builtin("posix_setgid")
    public static boolean setGroupId(Context context, long groupId) {
        return LastError.tryChangeProcess(context, "setgid", groupId);
    }

    @Builtin("posix_setegid")
    public static boolean setEffectiveGroupId(Context context, long groupId) {
        return LastError.tryChangeProcess(context, "setegid", groupId);
    }

    @Builtin("posix_initgroups")
    public static boolean initGroups(Context context, String username, long groupId) {
        return !username.isEmpty() && LastError.tryChangeProcess(context, "initgroups", username, groupId);
    }

    @Builtin("posix_getgroups")
    @PhpType("array|false")
    public static Object getGroups(Context context) {
        if (!(LastError.callOrFalse(context, "getgroups", 0, 0) instanceof Long count)) return false;
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment ids = arena.allocate(ValueLayout.JAVA_INT, count);
            if (!LastError.tryCall(context, "getgroups", count, ids)) return false;
            return PhpArray.ofInts(Arrays.stream(ids.toArray(ValueLayout.JAVA_INT))
                    .mapToLong(Integer::toUnsignedLong)
                    .toArray());
        }
    }

    @Builtin("posix_getlogin")
    @PhpType("string|false")
    public static Object getLoginName(Context context) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment name = arena.allocate(256);
            int errno = (int)
                    Libc.callUnchecked("getlogin_r", name, name.byteSize()).value();
            return errno == 0 ? Libc.readString(name.address()) : LastError.recordErrno(context, errno);
        }
    }

    /** Calls one of the reentrant lookups, with a larger buffer after each ERANGE. */
    private static Object findEntry(
            Context context, String function, Object key, Function<MemorySegment, PhpArray> decoder) {
        for (long size = 4096; ; size *= 4) {
            try (Arena arena = Arena.ofConfined()) {
                MemorySegment struct = arena.allocate(STRUCT_SIZE, Long.BYTES);
                MemorySegment found = arena.allocate(ValueLayout.JAVA_LONG);
                int errno =
                        (int) Libc.callUnchecked(function, key, struct, arena.allocate(size, Long.BYTES), size, found)
                                .value();
                if (found.get(ValueLayout.JAVA_LONG, 0) != 0) return decoder.apply(struct);
                if (errno != OsConstants.ERANGE || size >= MAX_BUFFER_SIZE)
                    return LastError.recordErrno(context, errno);
            }
        }
    }

    private static String readStringField(MemorySegment struct, int index) {
        return Libc.readString(struct.getAtIndex(ValueLayout.JAVA_LONG, index));
    }

    /** Decodes the name and password, with which both struct passwd and struct group start. */
    private static PhpArray decodeName(MemorySegment struct) {
        PhpArray entry = new PhpArray();
        entry.put("name", readStringField(struct, 0));
        entry.put("passwd", readStringField(struct, 1));
        return entry;
    }

    private static PhpArray decodeUser(MemorySegment struct) {
        PhpArray user = decodeName(struct);
        int gecosIndex = OsConstants.DARWIN ? 5 : 3;
        user.put("uid", (Object) Integer.toUnsignedLong(struct.get(ValueLayout.JAVA_INT, 16)));
        user.put("gid", (Object) Integer.toUnsignedLong(struct.get(ValueLayout.JAVA_INT, 20)));
        user.put("gecos", readStringField(struct, gecosIndex));
        user.put("dir", readStringField(struct, gecosIndex + 1));
        user.put("shell", readStringField(struct, gecosIndex + 2));
        return user;
    }

    private static PhpArray decodeGroup(MemorySegment struct) {
        PhpArray group = decodeName(struct);
        group.put(
                "members",
                PhpArray.of(Libc.readStrings(struct.getAtIndex(ValueLayout.JAVA_LONG, 3))
                        .toArray()));
        group.put("gid", (Object) Integer.toUnsignedLong(struct.get(ValueLayout.JAVA_INT, 16)));
        return group;
    }

    @Builtin("posix_getpwnam")
    @PhpType("array|false")
    public static Object findUserByName(Context context, String username) {
        return findEntry(context, "getpwnam_r", Streams.checkPath(username, 1), UserFunctions::decodeUser);
    }

    @Builtin("posix_getpwuid")
    @PhpType("array|false")
    public static Object findUserById(Context context, long userId) {
        return findEntry(context, "getpwuid_r", userId, UserFunctions::decodeUser);
    }

    @Builtin("posix_getgrnam")
    @PhpType("array|false")
    public static Object findGroupByName(Context context, String name) {
        return findEntry(context, "getgrnam_r", Streams.checkPath(name, 1), UserFunctions::decodeGroup);
    }

    @Builtin("posix_getgrgid")
    @PhpType("array|false")
    public static Object findGroupById(Context context, long groupId) {
        return findEntry(context, "getgrgid_r", groupId, UserFunctions::decodeGroup);
    }
}
