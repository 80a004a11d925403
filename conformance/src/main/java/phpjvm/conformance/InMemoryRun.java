package phpjvm.conformance;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import phpjvm.codegen.CompileOptions;
import phpjvm.codegen.CompilerThreadPool;
import phpjvm.packager.discovery.Script;
import phpjvm.runtime.Context;
import phpjvm.runtime.Execution;
import phpjvm.runtime.Host;
import phpjvm.runtime.value.Bytes;

/** Runs a script in this JVM, with its directory as the working directory, and captures its output. */
public record InMemoryRun(CompileOptions options, Map<String, String> settings) {
    /** The exit code of a script that timed out, as in timeout(1). */
    public static final int TIMED_OUT = 124;

    /** All are byte strings. {@code transcript} interleaves both streams in write order. */
    public record Result(String out, String err, String transcript, int exitCode) {}

    /** Buffers one stream, and also copies it to a shared buffer. */
    private static final class CapturingStream extends ByteArrayOutputStream {
        private static final int MAX_BYTES = 64 << 20;

        private final ByteArrayOutputStream shared;

        CapturingStream(ByteArrayOutputStream shared) {
            this.shared = shared;
        }

        @Override
        public synchronized void write(byte[] bytes, int offset, int length) {
            if (size() > MAX_BYTES) return;
            super.write(bytes, offset, length);
            shared.write(bytes, offset, length);
        }
    }

    /** {@code script} is a real path. After {@code timeoutSeconds} it is stopped, if the options enable polling. */
    public Result runScript(Path script, List<String> arguments, String input, long timeoutSeconds)
            throws InterruptedException {
        ByteArrayOutputStream transcript = new ByteArrayOutputStream();
        CapturingStream out = new CapturingStream(transcript);
        CapturingStream err = new CapturingStream(transcript);
        List<String> argv = Stream.concat(Stream.of(Bytes.fromJava(script.toString())), arguments.stream())
                .toList();
        Host host = new Host(
                new ByteArrayInputStream(Bytes.toArray(input)),
                out,
                err,
                false,
                argv,
                System.getenv(),
                Objects.requireNonNull(script.getParent()));
        AtomicReference<Context> running = new AtomicReference<>();
        FutureTask<Integer> task = new FutureTask<>(() -> {
            Script source = Objects.requireNonNull(Script.read(script, settings), "unreadable script");
            Context context = source.createContext(options, host);
            running.set(context);
            return new Execution(context, source.source().getPath()).runAndWait();
        });
        Thread thread = CompilerThreadPool.newThread(task);
        thread.start();
        int exitCode;
        try {
            exitCode = task.get(timeoutSeconds, TimeUnit.SECONDS);
        } catch (TimeoutException _) {
            // Shutdown functions and destructors may each loop again.
            for (int attempt = 0; attempt < 20 && thread.isAlive() && running.get() != null; attempt++) {
                running.get().timeLimit.forceTimeout();
                thread.join(100);
            }
            transcript.writeBytes(Bytes.toArray("(timed out)"));
            exitCode = TIMED_OUT;
        } catch (ExecutionException error) {
            error.printStackTrace(new PrintStream(err, true, StandardCharsets.UTF_8));
            exitCode = Execution.INTERNAL_ERROR;
        }
        return new Result(
                Bytes.of(out.toByteArray()), Bytes.of(err.toByteArray()), Bytes.of(transcript.toByteArray()), exitCode);
    }
}
