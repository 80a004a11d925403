package phpjvm.stdlib.standard.process;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.stream.Stream;
import phpjvm.stdlib.standard.os.Descriptor;
import phpjvm.stdlib.standard.os.Libc;
import phpjvm.stdlib.standard.os.OsConstants;

/** Calls posix_spawn(), which passes arguments as bytes and any number of descriptors, unlike ProcessBuilder. */
final class PosixSpawn {
    /** Exceeds the sizes of posix_spawn_file_actions_t, posix_spawnattr_t and sigset_t on every platform. */
    private static final long OPAQUE_SIZE = 512;

    private static final int SETSIGMASK = 8;
    private static final int DARWIN_CLOEXEC_DEFAULT = 0x4000;

    private PosixSpawn() {}

    /**
     * Starts {@code executable} and returns its process id.
     *
     * @param descriptors the child's descriptors by number; all others are closed in the child
     */
    static int spawnProcess(
            String executable,
            List<String> arguments,
            List<String> environment,
            String directory,
            NavigableMap<Integer, Descriptor> descriptors)
            throws IOException {
        List<Descriptor> duplicates = new ArrayList<>();
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment actions = arena.allocate(OPAQUE_SIZE, Long.BYTES);
            MemorySegment attributes = arena.allocate(OPAQUE_SIZE, Long.BYTES);
            Libc.callWithErrorResult("posix_spawn_file_actions_init", actions);
            Libc.callWithErrorResult("posix_spawnattr_init", attributes);
            try {
                // An all-zero set unblocks the signals that the JVM blocks in its threads.
                Libc.callWithErrorResult(
                        "posix_spawnattr_setsigmask", attributes, arena.allocate(OPAQUE_SIZE, Long.BYTES));
                Libc.callWithErrorResult(
                        "posix_spawnattr_setflags",
                        attributes,
                        SETSIGMASK | (OsConstants.DARWIN ? DARWIN_CLOEXEC_DEFAULT : 0));
                Libc.callWithErrorResult("posix_spawn_file_actions_addchdir_np", actions, directory);
                addDescriptorActions(actions, descriptors, duplicates);
                MemorySegment pid = arena.allocate(ValueLayout.JAVA_INT);
                Libc.callWithErrorResult(
                        "posix_spawn",
                        pid,
                        executable,
                        actions,
                        attributes,
                        allocateStrings(arena, arguments),
                        allocateStrings(arena, environment));
                return pid.get(ValueLayout.JAVA_INT, 0);
            } finally {
                Libc.callUnchecked("posix_spawn_file_actions_destroy", actions);
                Libc.callUnchecked("posix_spawnattr_destroy", attributes);
                for (Descriptor duplicate : duplicates) duplicate.close();
            }
        }
    }

    private static void addDescriptorActions(
            MemorySegment actions, NavigableMap<Integer, Descriptor> descriptors, List<Descriptor> duplicates)
            throws IOException {
        int limit = descriptors.lastKey() + 1;
        for (Map.Entry<Integer, Descriptor> entry : descriptors.entrySet()) {
            // A source below the limit could be overwritten by an earlier action.
            duplicates.add(entry.getValue().duplicateFrom(limit));
            Libc.callWithErrorResult(
                    "posix_spawn_file_actions_adddup2",
                    actions,
                    duplicates.getLast().getNumber(),
                    entry.getKey());
        }
        if (OsConstants.DARWIN) return;
        // glibc before 2.34 and musl have no closefrom action, so each open descriptor is closed separately there.
        boolean hasCloseFrom = Libc.hasFunction("posix_spawn_file_actions_addclosefrom_np");
        int end = hasCloseFrom ? limit : findMaxOpenDescriptor() + 1;
        for (int number = 0; number < end; number++) {
            if (!descriptors.containsKey(number))
                Libc.callWithErrorResult("posix_spawn_file_actions_addclose", actions, number);
        }
        if (hasCloseFrom) Libc.callWithErrorResult("posix_spawn_file_actions_addclosefrom_np", actions, limit);
    }

    private static int findMaxOpenDescriptor() throws IOException {
        try (Stream<Path> entries = Files.list(Path.of("/dev/fd"))) {
            return entries.mapToInt(
                            entry -> Integer.parseInt(entry.getFileName().toString()))
                    .max()
                    .orElse(0);
        }
    }

    private static MemorySegment allocateStrings(Arena arena, List<String> strings) {
        MemorySegment pointers = arena.allocate(ValueLayout.JAVA_LONG, strings.size() + 1L);
        for (int i = 0; i < strings.size(); i++)
            pointers.setAtIndex(
                    ValueLayout.JAVA_LONG,
                    i,
                    Libc.allocateString(arena, strings.get(i)).address());
        return pointers;
    }
}
