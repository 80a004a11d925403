package phpjvm.stdlib.standard.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.NativePaths;
import phpjvm.stdlib.standard.disk.Umask;
import phpjvm.stdlib.standard.os.Descriptor;
import phpjvm.stdlib.standard.os.OsConstants;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.stream.Blocking;
import phpjvm.stdlib.standard.stream.FileBackend;
import phpjvm.stdlib.standard.stream.PhpStream;
import phpjvm.stdlib.standard.stream.StdioBackend;
import phpjvm.stdlib.standard.stream.Streams;

/** Starts a command with the working directory, environment, umask and standard streams of a context. */
final class ProcessLauncher implements AutoCloseable {
    private static final String SHELL = "/bin/sh";

    Map<String, String> environment;
    Path directory;

    private final Context context;
    private final List<String> arguments;

    /** The child's descriptors by number, which this launcher closes. */
    private final NavigableMap<Integer, Descriptor> descriptors = new TreeMap<>();

    private final List<OutputCopier> copiers = new ArrayList<>();

    ProcessLauncher(Context context, List<String> arguments) {
        this.context = context;
        this.arguments = arguments;
        environment = context.host.environment;
        directory = context.host.workingDirectory;
    }

    static ProcessLauncher ofShellCommand(Context context, String command) {
        return new ProcessLauncher(context, List.of(SHELL, "-c", command, "sh"));
    }

    /** Passes {@code descriptor} to the child as {@code number}, and takes ownership of it. */
    void setDescriptor(int number, Descriptor descriptor) {
        Descriptor replaced = descriptors.put(number, descriptor);
        if (replaced != null) replaced.close();
    }

    @Nullable
    Descriptor getDescriptor(int number) {
        return descriptors.get(number);
    }

    /** Connects a new pipe to the child's descriptor {@code number}, and returns the parent's end. */
    Descriptor connectPipe(int number, boolean childWrites) throws OsError {
        List<Descriptor> ends = Descriptor.createPipe();
        setDescriptor(number, ends.get(childWrites ? 1 : 0));
        return ends.get(childWrites ? 0 : 1);
    }

    void connectNull(int number) throws OsError {
        setDescriptor(number, Descriptor.openPath("/dev/null", OsConstants.O_RDWR));
    }

    /** Passes the context's standard stream {@code standardNumber} to the child as {@code number}. */
    void connectStandardStream(int number, int standardNumber) throws IOException {
        Descriptor descriptor = Streams.of(context).stdio.findDescriptor(standardNumber);
        if (descriptor != null) {
            setDescriptor(number, descriptor.duplicateFrom(3));
        } else if (standardNumber == 0) {
            // A thread that copied the host's input would consume bytes that the child never reads.
            connectNull(number);
        } else {
            OutputCopier copier = new OutputCopier(connectPipe(number, true), context.output.getStream(standardNumber));
            copiers.add(copier);
            Blocking.startDaemon(copier);
        }
    }

    void connectStream(int number, PhpStream stream) throws IOException {
        if (stream.backend instanceof StdioBackend standard) connectStandardStream(number, standard.number);
        else setDescriptor(number, stream.castToDescriptor().duplicateFrom(3));
    }

    ChildProcess startProcess() throws IOException {
        context.output.flush();
        Streams.of(context).statCache.clear();
        ChildProcess.reapDetached();
        for (int number = 0; number < 3; number++) {
            if (!descriptors.containsKey(number)) connectStandardStream(number, number);
        }
        // As under PHP, the child shares the locks of files that were opened without the "e" mode flag.
        for (FileBackend file : Streams.of(context).inheritableLocks)
            setDescriptor(descriptors.lastKey() + 1, file.getDescriptor().duplicateFrom(3));
        String executable = findExecutable(arguments.getFirst());
        Umask umask = Umask.of(context);
        if (umask.isChanged())
            return spawnInShell("umask 0" + Integer.toOctalString(umask.getMask()) + "; ", executable);
        try {
            return spawnProcess(executable, arguments);
        } catch (OsError e) {
            // As with execvp(), a file without a shebang line is a shell script.
            if (OsError.getErrno(e) == OsConstants.ENOEXEC) return spawnInShell("", executable);
            throw e;
        }
    }

    private ChildProcess spawnInShell(String prelude, String executable) throws IOException {
        List<String> command = new ArrayList<>(List.of(SHELL, "-c", prelude + "exec \"$@\"", "sh", executable));
        command.addAll(arguments.subList(1, arguments.size()));
        return spawnProcess(SHELL, command);
    }

    private ChildProcess spawnProcess(String executable, List<String> command) throws IOException {
        List<String> assignments = new ArrayList<>();
        for (Map.Entry<String, String> variable : environment.entrySet())
            assignments.add(variable.getKey() + "=" + variable.getValue());
        int pid =
                PosixSpawn.spawnProcess(executable, command, assignments, NativePaths.toBytes(directory), descriptors);
        return new ChildProcess(pid, copiers);
    }

    /** Searches the context's PATH; posix_spawnp() would search the JVM's, which putenv() does not change. */
    private String findExecutable(String name) throws OsError {
        if (name.contains("/")) return name;
        String searchPath =
                environment.getOrDefault("PATH", context.host.environment.getOrDefault("PATH", "/bin:/usr/bin"));
        for (String entry : searchPath.split(":", -1)) {
            Path file = directory.resolve(NativePaths.toPath(entry)).resolve(NativePaths.toPath(name));
            if (Files.isRegularFile(file) && Files.isExecutable(file)) return NativePaths.toBytes(file);
        }
        throw new OsError(OsError.NOT_FOUND);
    }

    @Override
    public void close() {
        for (Descriptor descriptor : descriptors.values()) descriptor.close();
    }
}
