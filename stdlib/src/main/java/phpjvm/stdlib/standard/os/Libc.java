package phpjvm.stdlib.standard.os;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.StructLayout;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.ref.Reference;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import phpjvm.runtime.value.Bytes;

/**
 * Calls C library functions by name. An argument is a Number, a MemorySegment, or a byte string, which is passed as a
 * temporary null-terminated copy.
 *
 * <p>Each distinct downcall signature costs milliseconds to link. The 64-bit ABIs pass integers and pointers in the same
 * registers and ignore unused ones, so one signature of six longs serves every function.
 */
@SuppressWarnings("restricted")
public final class Libc {
    private static final int MAX_ARGUMENTS = 6;
    private static final Linker LINKER = Linker.nativeLinker();
    private static final StructLayout CALL_STATE = Linker.Option.captureStateLayout();
    private static final long ERRNO_OFFSET = CALL_STATE.byteOffset(MemoryLayout.PathElement.groupElement("errno"));
    private static final MethodHandle FIXED = link(Linker.Option.captureCallState("errno"));
    private static final Map<String, MemorySegment> SYMBOLS = new ConcurrentHashMap<>();

    /** Linked on first use, for the functions whose arguments are variadic from the third on. */
    private static final class Variadic {
        static final MethodHandle HANDLE =
                link(Linker.Option.captureCallState("errno"), Linker.Option.firstVariadicArg(2));
    }

    /** The return register of a call, and errno after it. */
    public record Result(long value, int errno) {}

    private Libc() {}

    private static MethodHandle link(Linker.Option... options) {
        MemoryLayout[] parameters = new MemoryLayout[MAX_ARGUMENTS];
        Arrays.fill(parameters, ValueLayout.JAVA_LONG);
        return LINKER.downcallHandle(FunctionDescriptor.of(ValueLayout.JAVA_LONG, parameters), options);
    }

    public static boolean hasFunction(String name) {
        return SYMBOLS.containsKey(name) || LINKER.defaultLookup().find(name).isPresent();
    }

    /** Calls a function that returns an int, or -1 with errno on failure. Retries after EINTR. */
    public static int callInt(String name, Object... arguments) throws OsError {
        while (true) {
            Result result = callUnchecked(name, arguments);
            if ((int) result.value != -1) return (int) result.value;
            if (result.errno != OsConstants.EINTR) throw createError(result.errno);
        }
    }

    /** Calls a function that returns zero or an error number, as the posix_spawn family does. */
    public static void callWithErrorResult(String name, Object... arguments) throws OsError {
        int errno = (int) callUnchecked(name, arguments).value;
        if (errno != 0) throw createError(errno);
    }

    /** Calls a function without interpreting its result. Only the low 32 bits of an int result are defined. */
    public static Result callUnchecked(String name, Object... arguments) {
        MemorySegment function = SYMBOLS.get(name);
        if (function == null) {
            function = LINKER.defaultLookup().findOrThrow(name);
            SYMBOLS.put(name, function);
        }
        try (Arena arena = Arena.ofConfined()) {
            long[] values = new long[MAX_ARGUMENTS];
            for (int i = 0; i < arguments.length; i++) values[i] = toRegister(arguments[i], arena);
            MemorySegment state = arena.allocate(CALL_STATE);
            long value = name.equals("open") || name.equals("fcntl")
                    ? invoke(Variadic.HANDLE, function, state, values)
                    : invoke(FIXED, function, state, values);
            return new Result(value, state.get(ValueLayout.JAVA_INT, ERRNO_OFFSET));
        } finally {
            Reference.reachabilityFence(arguments);
        }
    }

    private static long invoke(MethodHandle handle, MemorySegment function, MemorySegment state, long[] values) {
        try {
            return (long) handle.invokeExact(
                    function, state, values[0], values[1], values[2], values[3], values[4], values[5]);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new LinkageError("a downcall threw a checked exception", e);
        }
    }

    private static long toRegister(Object argument, Arena arena) {
        if (argument instanceof Number number) return number.longValue();
        return (argument instanceof String text ? allocateString(arena, text) : (MemorySegment) argument).address();
    }

    /** Returns a null-terminated copy of the byte string {@code text}. */
    public static MemorySegment allocateString(Arena arena, String text) {
        return allocateBytes(arena, Bytes.toArray(text + "\0"), 0, text.length() + 1);
    }

    public static MemorySegment allocateBytes(Arena arena, byte[] source, int offset, int length) {
        MemorySegment segment = arena.allocate(length, Long.BYTES);
        MemorySegment.copy(source, offset, segment, ValueLayout.JAVA_BYTE, 0, length);
        return segment;
    }

    /** Returns the null-terminated byte string at {@code address}, or "" for a null pointer. */
    public static String readString(long address) {
        return address == 0 ? "" : viewMemory(address).getString(0, StandardCharsets.ISO_8859_1);
    }

    /** Returns an unbounded view of memory that the C library owns. */
    public static MemorySegment viewMemory(long address) {
        return MemorySegment.ofAddress(address).reinterpret(Long.MAX_VALUE);
    }

    /** Returns the strings of the null-terminated pointer array at {@code address}. */
    public static List<String> readStrings(long address) {
        List<String> strings = new ArrayList<>();
        MemorySegment pointers = viewMemory(address);
        for (int i = 0; pointers.getAtIndex(ValueLayout.JAVA_LONG, i) != 0; i++)
            strings.add(readString(pointers.getAtIndex(ValueLayout.JAVA_LONG, i)));
        return strings;
    }

    /** Returns the message of {@code errno} in the C locale, whichever locale the JVM has set. */
    public static String describeError(int errno) {
        long locale = OsConstants.DARWIN ? 0 : callUnchecked("newlocale", 0, "C", 0).value;
        String message = readString(callUnchecked(locale == 0 ? "strerror" : "strerror_l", errno, locale).value);
        if (locale != 0) callUnchecked("freelocale", locale);
        return message;
    }

    public static OsError createError(int errno) {
        return new OsError(errno, describeError(errno));
    }
}
