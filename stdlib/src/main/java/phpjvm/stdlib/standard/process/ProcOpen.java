package phpjvm.stdlib.standard.process;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Resource;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.disk.OverlayFileSystem;
import phpjvm.stdlib.standard.net.SocketFunctions;
import phpjvm.stdlib.standard.os.Descriptor;
import phpjvm.stdlib.standard.os.Libc;
import phpjvm.stdlib.standard.os.OsConstants;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.stream.DescriptorBackend;
import phpjvm.stdlib.standard.stream.PhpStream;
import phpjvm.stdlib.standard.stream.Streams;

/** proc_open(). */
public final class ProcOpen {
    private final Context context;
    private final ProcessLauncher launcher;
    private static final int MAX_DESCRIPTOR = 1 << 16;

    /** The parent's end of each pipe, socket and terminal, by the child's descriptor number. */
    private final Map<Integer, ParentEnd> parentEnds = new LinkedHashMap<>();

    /** The descriptor number at which the pseudo-terminal was first connected, or -1. */
    private int terminalNumber = -1;

    private record ParentEnd(Descriptor descriptor, int accessMode, boolean socket) {}

    private ProcOpen(Context context, ProcessLauncher launcher) {
        this.context = context;
        this.launcher = launcher;
    }

    @Builtin("proc_open")
    @PhpType("")
    public static Object procOpen(
            Context context,
            @PhpType("array|string") Object command,
            PhpArray descriptorSpec,
            Ref pipes,
            @Default("null") @Nullable String cwd,
            @Default("null") @Nullable PhpArray envVars,
            @Default("null") @Nullable PhpArray options) {
        List<String> arguments = command instanceof PhpArray array
                ? parseCommand(array)
                : List.of(Streams.checkPath((String) command, 1));
        ProcessLauncher launcher = command instanceof PhpArray
                ? new ProcessLauncher(context, arguments)
                : ProcessLauncher.ofShellCommand(context, arguments.get(0));
        if (envVars != null) launcher.environment = parseEnvironment(envVars);
        if (cwd != null) launcher.directory = context.host.resolvePath(Streams.checkPath(cwd, 4));
        try (launcher) {
            ProcOpen request = new ProcOpen(context, launcher);
            try {
                return request.openProcess(arguments.getFirst(), descriptorSpec, pipes);
            } finally {
                for (ParentEnd end : request.parentEnds.values()) end.descriptor.close();
            }
        }
    }

    private Object openProcess(String command, PhpArray descriptorSpec, Ref pipes) {
        try {
            if (!connectDescriptors(descriptorSpec)) return false;
        } catch (IOException e) {
            BuiltinErrors.raiseWarning(OsError.getReason(e));
            return false;
        }
        try {
            return startProcess(command, pipes);
        } catch (IOException e) {
            BuiltinErrors.raiseWarning("posix_spawn() failed: " + OsError.getReason(e));
            return false;
        }
    }

    private static List<String> parseCommand(PhpArray command) {
        if (command.isEmpty()) throw BuiltinErrors.newArgumentValueError(1, "must not be empty");
        List<String> arguments = new ArrayList<>();
        for (int index = command.getFirstPosition(); index >= 0; index = command.getNextPosition(index)) {
            String argument = Values.toStr(command.getValueAt(index));
            if (arguments.isEmpty() && argument.isEmpty())
                throw Errors.newValueError("First element must contain a non-empty program name");
            arguments.add(argument);
            if (argument.indexOf('\0') >= 0)
                throw Errors.newValueError("Command array element " + arguments.size() + " contains a null byte");
        }
        return arguments;
    }

    /** Parses {@code variables}. An entry with an int key is a complete assignment; an empty value is skipped. */
    private static Map<String, String> parseEnvironment(PhpArray variables) {
        Map<String, String> environment = new LinkedHashMap<>();
        for (int index = variables.getFirstPosition(); index >= 0; index = variables.getNextPosition(index)) {
            String name = variables.getStringKeyAt(index);
            String value = Values.toStr(variables.getValueAt(index));
            String assignment = Streams.checkPath(name == null || name.isEmpty() ? value : name + "=" + value, 5);
            int equals = assignment.indexOf('=');
            if (!value.isEmpty() && equals > 0)
                environment.put(assignment.substring(0, equals), assignment.substring(equals + 1));
        }
        return environment;
    }

    /**
     * Connects the descriptors in {@code specifications}. Returns false, after a warning, if a file cannot be opened.
     */
    private boolean connectDescriptors(PhpArray specifications) throws IOException {
        for (int index = specifications.getFirstPosition(); index >= 0; index = specifications.getNextPosition(index)) {
            if (!(specifications.getKeyAt(index) instanceof Long number))
                throw BuiltinErrors.newArgumentValueError(2, "must be an integer indexed array");
            if (number < 0 || number > MAX_DESCRIPTOR) throw new OsError(OsError.BAD_DESCRIPTOR);
            int descriptor = number.intValue();
            Object specification = specifications.getValueAt(index);
            if (specification instanceof PhpArray parts) {
                if (!connectDescriptor(descriptor, parts)) return false;
            } else if (specification instanceof Resource) {
                if (!(specification instanceof PhpStream stream) || stream.isClosed())
                    throw Streams.createInvalidResourceError("stream");
                launcher.connectStream(descriptor, stream);
            } else {
                throw BuiltinErrors.newArgumentValueError(2, "must only contain arrays and streams");
            }
        }
        return true;
    }

    private static String getSpecElement(PhpArray parts, long index, String description) {
        Object part = parts.get(index);
        if (part == null) throw Errors.newValueError("Missing " + description);
        return Values.toStr(part);
    }

    private boolean connectDescriptor(int descriptor, PhpArray parts) throws IOException {
        String kind = getSpecElement(parts, 0, "handle qualifier");
        switch (kind) {
            case "pipe" -> {
                boolean childWrites =
                        getSpecElement(parts, 1, "mode parameter for 'pipe'").startsWith("w");
                Descriptor end = launcher.connectPipe(descriptor, childWrites);
                parentEnds.put(
                        descriptor,
                        new ParentEnd(end, childWrites ? OsConstants.O_RDONLY : OsConstants.O_WRONLY, false));
            }
            case "file" -> {
                return connectFile(
                        descriptor,
                        getSpecElement(parts, 1, "file name parameter for 'file'"),
                        getSpecElement(parts, 2, "mode parameter for 'file'"));
            }
            case "null" -> launcher.connectNull(descriptor);
            case "redirect" -> redirectDescriptor(descriptor, parts.get(1));
            case "pty" -> connectTerminal(descriptor);
            case "socket" -> {
                List<Descriptor> ends = Descriptor.createSocketPair(OsConstants.AF_UNIX, OsConstants.SOCK_STREAM, 0);
                launcher.setDescriptor(descriptor, ends.get(0));
                parentEnds.put(descriptor, new ParentEnd(ends.get(1), OsConstants.O_RDWR, true));
            }
            default -> throw new OsError(kind + " is not a valid descriptor spec/mode");
        }
        return true;
    }

    /** Connects {@code number} to a pseudo-terminal, which all "pty" descriptors of the child share. */
    private void connectTerminal(int number) throws OsError {
        Descriptor master;
        if (terminalNumber >= 0) {
            master = Objects.requireNonNull(parentEnds.get(terminalNumber))
                    .descriptor
                    .duplicateFrom(3);
        } else {
            master = Descriptor.ofOwned(Libc.callInt("posix_openpt", OsConstants.O_RDWR | OsConstants.O_NOCTTY));
            terminalNumber = number;
        }
        parentEnds.put(number, new ParentEnd(master, OsConstants.O_RDWR, false));
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment name = arena.allocate(OverlayFileSystem.MAX_PATH_LENGTH);
            Libc.callInt("grantpt", master.getNumber());
            Libc.callInt("unlockpt", master.getNumber());
            Libc.callWithErrorResult("ptsname_r", master.getNumber(), name, name.byteSize());
            launcher.setDescriptor(
                    number, Descriptor.openPath(name.getString(0), OsConstants.O_RDWR | OsConstants.O_NOCTTY));
        }
    }

    private boolean connectFile(int descriptor, String name, String mode) throws IOException {
        PhpStream file = Streams.of(context).openRetained(name, mode, false, null);
        if (file == null) return false;
        try {
            launcher.connectStream(descriptor, file);
            return true;
        } finally {
            file.release();
        }
    }

    private void redirectDescriptor(int descriptor, @Nullable Object target) throws IOException {
        if (target == null) throw Errors.newValueError("Missing redirection target");
        if (!(target instanceof Long number))
            throw Errors.newTypeError(
                    "Redirection target must be of type int, " + Values.getValueName(target) + " given");
        Descriptor original = launcher.getDescriptor(number.intValue());
        if (original != null) launcher.setDescriptor(descriptor, original.duplicateFrom(3));
        else if (number == 1 || number == 2) launcher.connectStandardStream(descriptor, number.intValue());
        else throw new OsError("Redirection target " + number + " not found");
    }

    private PhpStream wrapParentEnd(ParentEnd end) {
        if (end.socket) return SocketFunctions.wrapSocket(context, end.descriptor);
        String mode =
                end.accessMode == OsConstants.O_RDONLY ? "r" : end.accessMode == OsConstants.O_WRONLY ? "w" : "r+";
        return new PhpStream(context, new DescriptorBackend(context, end.descriptor, end.accessMode), mode);
    }

    private ProcessResource startProcess(String command, Ref pipes) throws IOException {
        ChildProcess child = launcher.startProcess();
        Map<Integer, PhpStream> ends = new LinkedHashMap<>();
        for (Map.Entry<Integer, ParentEnd> entry : parentEnds.entrySet())
            ends.put(entry.getKey(), wrapParentEnd(entry.getValue()));
        parentEnds.clear();
        PhpArray list = new PhpArray();
        for (Map.Entry<Integer, PhpStream> end : ends.entrySet()) list.put((long) end.getKey(), end.getValue());
        ProcessResource process = new ProcessResource(context, child, command, ends.values());
        pipes.set(list);
        return process;
    }
}
