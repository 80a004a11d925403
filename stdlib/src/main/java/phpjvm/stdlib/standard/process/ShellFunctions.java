package phpjvm.stdlib.standard.process;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Resource;
import phpjvm.stdlib.standard.file.HandleFunctions;
import phpjvm.stdlib.standard.os.Descriptor;
import phpjvm.stdlib.standard.os.OsConstants;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.stream.DescriptorBackend;
import phpjvm.stdlib.standard.stream.PhpStream;
import phpjvm.stdlib.standard.stream.Streams;

/** The functions that run a shell command with one pipe to it. */
public final class ShellFunctions {
    private ShellFunctions() {}

    /** A pipe whose close waits for the command to exit. */
    private static final class CommandBackend extends DescriptorBackend {
        private final ChildProcess child;
        private long status = -1;

        CommandBackend(Context context, ChildProcess child, Descriptor pipe, boolean reads) {
            super(context, pipe, reads ? OsConstants.O_RDONLY : OsConstants.O_WRONLY);
            this.child = child;
        }

        @Override
        protected void close() {
            super.close();
            status = child.waitForExit(context);
        }
    }

    private static PhpStream openCommand(Context context, String command, String mode) throws IOException {
        boolean reads = mode.startsWith("r");
        try (ProcessLauncher launcher = ProcessLauncher.ofShellCommand(context, Streams.checkPath(command, 1))) {
            Descriptor pipe = launcher.connectPipe(reads ? 1 : 0, reads);
            try {
                return new PhpStream(context, new CommandBackend(context, launcher.startProcess(), pipe, reads), mode);
            } catch (IOException e) {
                pipe.close();
                throw e;
            }
        }
    }

    /** Starts {@code command} and returns a retained stream of its output, or null after a warning. */
    private static @Nullable PhpStream startCommand(Context context, String command, @Nullable Ref resultCode) {
        if (command.isEmpty()) throw BuiltinErrors.newArgumentValueError(1, "must not be empty");
        try {
            return RefCounts.retainAndGet(openCommand(context, command, "rb"));
        } catch (IOException _) {
            BuiltinErrors.raiseWarning("Unable to fork [" + command + "]");
            if (resultCode != null) resultCode.set(-1L);
            return null;
        }
    }

    private static void finishCommand(PhpStream output, @Nullable Ref resultCode) {
        output.release();
        if (resultCode != null) resultCode.set(((CommandBackend) output.backend).status);
    }

    /** Runs {@code command} with {@code input} as its standard input. Returns its exit code, or -1 if it cannot start. */
    static long pipeToCommand(Context context, String command, String input) {
        try {
            PhpStream stream = openCommand(context, command, "wb");
            CommandBackend backend = (CommandBackend) stream.backend;
            try {
                stream.write(input);
            } finally {
                stream.freeIfUnowned();
            }
            return backend.status;
        } catch (IOException _) {
            return -1;
        }
    }

    static String trimEnd(String line) {
        int end = line.length();
        while (end > 0 && " \t\n\r\f\013".indexOf(line.charAt(end - 1)) >= 0) end--;
        return line.substring(0, end);
    }

    @Builtin("exec")
    @PhpType("string|false")
    public static Object exec(
            Context context,
            String command,
            @Default("null") @Nullable Ref output,
            @Default("null") @Nullable Ref resultCode) {
        PhpStream stream = startCommand(context, command, resultCode);
        if (stream == null) return false;
        String last = "";
        try {
            if (output != null && !(output.get() instanceof PhpArray)) output.set(new PhpArray());
            for (String line = stream.readLine(Long.MAX_VALUE); line != null; line = stream.readLine(Long.MAX_VALUE)) {
                last = trimEnd(line);
                if (output != null) output.getWritableArray().append(last);
            }
        } finally {
            finishCommand(stream, resultCode);
        }
        return last;
    }

    @Builtin("system")
    @PhpType("string|false")
    public static Object system(Context context, String command, @Default("null") @Nullable Ref resultCode) {
        PhpStream stream = startCommand(context, command, resultCode);
        if (stream == null) return false;
        String last = "";
        try {
            for (String line = stream.readLine(Long.MAX_VALUE); line != null; line = stream.readLine(Long.MAX_VALUE)) {
                last = line;
                context.output.write(line);
            }
        } finally {
            finishCommand(stream, resultCode);
        }
        return trimEnd(last);
    }

    @Builtin("passthru")
    @PhpType("?false")
    public static Object passthru(Context context, String command, @Default("null") @Nullable Ref resultCode) {
        PhpStream stream = startCommand(context, command, resultCode);
        if (stream == null) return false;
        try {
            stream.passThrough(context.output);
        } finally {
            finishCommand(stream, resultCode);
        }
        return Null.NULL;
    }

    @Builtin("shell_exec")
    @PhpType("string|false|null")
    public static Object shellExec(Context context, String command) {
        PhpStream stream = startCommand(context, command, null);
        if (stream == null) return false;
        try {
            String output = stream.readAll(Long.MAX_VALUE);
            return output.isEmpty() ? Null.NULL : output;
        } finally {
            finishCommand(stream, null);
        }
    }

    @Builtin("popen")
    @PhpType("")
    public static Object popen(Context context, String command, String mode) {
        if (!List.of("", "r", "rb", "w", "wb", "re", "we").contains(mode))
            throw BuiltinErrors.newArgumentValueError(2, "must be one of \"r\", \"rb\", \"w\", or \"wb\"");
        try {
            if (mode.isEmpty()) throw new OsError(OsError.INVALID);
            return openCommand(context, command, mode);
        } catch (IOException e) {
            BuiltinErrors.raiseWarning(command + "," + mode, OsError.getReason(e));
            return false;
        }
    }

    @Builtin("pclose")
    public static long pclose(Context context, Resource handle) {
        PhpStream stream = PhpStream.of(handle, 1);
        if (!HandleFunctions.fclose(context, stream)) return -1;
        return stream.backend instanceof CommandBackend command ? command.status : 0;
    }
}
