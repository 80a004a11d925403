package phpjvm.api;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import phpjvm.runtime.Context;

/** Each context verifies its reference counts when it closes. */
final class PhpContextTest {
    private static final String SCRIPT = """
            <?php
            function same(mixed $value): mixed { return $value; }
            function fail(string $message): never {
                throw new DomainException($message, 7, new Error('root'));
            }
            function outer(): void { fail('é'); }
            function next_number(): int { static $number = 0; return ++$number; }
            function apply(callable $f, mixed ...$arguments): mixed { return $f(...$arguments); }
            function leave(): never { defer printf('deferred '); $n = new Noisy('local'); exit(3); }
            function recurse(): int { return recurse() + 1; }
            final class Noisy {
                public array $items = [];
                public int $size = 0;
                public function __construct(public string $name) { if ($name === '') throw new Exception('unnamed'); }
                public function __destruct() { echo "~$this->name "; }
                public function greet(string $whom): string { return "$this->name greets $whom"; }
                public static function make(): array { return [new static('made')]; }
                private function hidden(): void {}
            }
            $greeting = 'hello';
            """;

    @TempDir
    Path directory;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private PhpProgram program;
    private PhpContext php;

    @BeforeEach
    void setUp() throws IOException {
        program = compileSource(SCRIPT);
        php = startContext(program);
    }

    @AfterEach
    void closeAndVerifyRefCounts() {
        php.close();
    }

    private PhpProgram compileSource(String source) throws IOException {
        Path script = Files.createTempDirectory(directory, "a b").resolve("app.php");
        return PhpProgram.compile(Files.writeString(script, source), Map.of("phpjvm.check_counts", "1"));
    }

    private PhpContext startContext(PhpProgram started) {
        return started.newContext().output(out).errorOutput(out).start();
    }

    private String takeOutput() {
        String text = out.toString(StandardCharsets.UTF_8);
        out.reset();
        return text;
    }

    @Test
    void valuesConvertInBothDirections() {
        for (Object value : List.of(true, Long.MIN_VALUE, 1.5, "žluť 🐘", List.of(1L, List.of()), Map.of("a", 2L)))
            assertEquals(value, php.call("same", value));
        assertNull(php.call("same", (Object[]) null));
        assertEquals(
                Arrays.asList(1L, 0.5, "c", null, List.of(2L, 3L), Map.of(7L, "x")),
                php.call("same", Arrays.asList(1, 0.5f, 'c', null, new int[] {2, 3}, Map.of("7", "x"))));
        assertEquals(4L, php.call("strlen", "🐘"));
        assertEquals("hello", php.get("greeting"));
    }

    @Test
    void nonUtf8BytesArePreserved() {
        byte[] bytes = {(byte) 0xff, 0};
        assertArrayEquals(bytes, (byte[]) php.call("same", bytes));
        Map<ByteBuffer, Long> byBytes = Map.of(ByteBuffer.wrap(bytes), 1L);
        assertEquals(byBytes, php.call("same", byBytes));
        assertArrayEquals(new byte[] {'a'}, PhpValues.as(byte[].class, php.call("same", "a")));
        assertEquals(Map.of(0L, "a"), PhpValues.as(Map.class, php.call("same", List.of("a"))));
        assertThrows(ArithmeticException.class, () -> PhpValues.as(int.class, php.eval("return PHP_INT_MAX;")));
    }

    @Test
    void unconvertibleValueIsRejectedAndContextSurvives() {
        PhpHandle object = php.create("Noisy", "a");
        List<Object> loop = new ArrayList<>();
        loop.add(loop);
        PhpCallback callback = arguments -> null;
        for (Object value : List.of(loop, List.of(object, callback, loop)))
            assertThrows(IllegalArgumentException.class, () -> php.call("same", List.of(object), value));
        assertThrows(IllegalArgumentException.class, () -> php.create("Noisy", loop));
        php.eval("$loop = [1]; $loop[] = &$loop;");
        assertThrows(IllegalArgumentException.class, () -> php.get("loop"));
        try (PhpContext other = startContext(program)) {
            assertThrows(IllegalArgumentException.class, () -> other.call("same", object));
        }
        object.close();
        assertEquals("~a ", takeOutput());
        assertThrows(IllegalArgumentException.class, () -> object.get("name"));
    }

    @Test
    void sharedArrayIsCopiedOnce() {
        List<?> doubled = (List<?>) php.eval("for ($a = [], $i = 0; $i < 100; $i++) $a = [$a, $a]; return $a;");
        assertSame(doubled.get(0), doubled.get(1));
    }

    @Test
    void handlesRetainObjects() {
        PhpHandle ada = php.create("Noisy", "Ada");
        assertEquals("Ada greets Bob", ada.call("greet", "Bob"));
        ada.set("items", List.of(1, 2));
        assertEquals(List.of(1L, 2L), ada.get("items"));
        assertEquals(
                "TypeError",
                assertThrows(PhpException.class, () -> ada.set("size", List.of(1)))
                        .className());
        assertEquals(
                "Call to private method Noisy::hidden() from global scope",
                assertThrows(PhpException.class, () -> ada.call("hidden")).getMessage());
        assertThrows(PhpException.class, () -> php.create("Noisy", ""));
        PhpHandle again = (PhpHandle) php.call("same", ada);
        assertEquals(ada, again);
        ada.close();
        ada.close();
        assertEquals("", takeOutput());
        again.close();
        assertEquals("~Ada ", takeOutput());

        PhpHandle made = (PhpHandle) ((List<?>) php.call("Noisy::make")).get(0);
        assertEquals(1, ((List<?>) made.call("make")).size());
        assertEquals(6L, ((PhpHandle) php.eval("return fn(int $n): int => $n * 2;")).invoke(3));
        assertEquals(2L, php.call("fwrite", php.call("fopen", "php://memory", "w"), "ab"));
        php.close();
        assertEquals("~made ~made ", takeOutput());
        made.close();
    }

    @Test
    void exceptionsHavePhpsFileAndLine() {
        PhpException thrown = assertThrows(PhpException.class, () -> php.call("outer"));
        assertEquals(
                List.of("DomainException", "é", 7L, 4),
                List.of(thrown.className(), thrown.getMessage(), thrown.code(), thrown.line()));
        assertTrue(thrown.file().endsWith("/app.php"));
        assertEquals("root", thrown.getCause().getMessage());
        List<String> frames = Arrays.stream(thrown.getStackTrace())
                .map(frame -> frame.getMethodName() + ":" + frame.getLineNumber())
                .toList();
        assertEquals(List.of("fail:4", "outer:6"), frames.subList(0, 2));
        assertTrue(frames.stream().anyMatch(frame -> frame.startsWith("exceptionsHavePhpsFileAndLine")));
        assertEquals(
                "Call to undefined function absent()",
                assertThrows(PhpException.class, () -> php.call("absent")).getMessage());
        PhpException syntax = assertThrows(PhpException.class, () -> php.eval("\n1 +;"));
        assertEquals(List.of("ParseError", 2), List.of(syntax.className(), syntax.line()));
        assertEquals("", takeOutput());
    }

    @Test
    void callbacksAreClosures() {
        PhpCallback twice = arguments -> 2 * (Long) php.call("same", arguments.get(0));
        assertEquals(List.of(2L, 4L), php.call("array_map", twice, List.of(1, 2)));
        php.set("f", twice);
        php.set("g", (PhpCallback) List::size);
        assertEquals(
                List.of(true, false, 0L, 7L, 6L),
                php.eval("return [$f instanceof Closure, $f == $g, $g(), $g(1, 2, 3, 4, 5, 6, 7), (clone $f)(3)];"));
        assertEquals(4L, php.eval("$fiber = new Fiber($f); $fiber->start(2); return $fiber->getReturn();"));
        assertTrue(php.capture(() -> php.eval("var_dump($f); echo new ReflectionFunction($f);"))
                .contains("arguments"));
    }

    @Test
    void callbackBorrowsObjectsUnlessKept() {
        List<PhpHandle> kept = new ArrayList<>();
        php.set("look", (PhpCallback) arguments -> arguments.get(0));
        php.set("keep", (PhpCallback) arguments -> kept.add(((PhpHandle) arguments.get(0)).keep()));
        php.eval("$look(new Noisy('a')); $keep(new Noisy('b')); echo 'end ';");
        kept.get(0).close();
        assertEquals("~a end ~b ", takeOutput());
    }

    @Test
    void exceptionsPropagateThroughCallbacks() {
        IOException failure = new IOException("full");
        PhpCallback failing = arguments -> {
            throw failure;
        };
        assertSame(
                failure,
                assertThrows(PhpException.class, () -> php.call("apply", failing, List.of(1)))
                        .getCause());
        php.set("failing", failing);
        php.set("nested", (PhpCallback) arguments -> php.call("outer"));
        List<Object> loop = new ArrayList<>();
        loop.add(loop);
        php.set("odd", (PhpCallback) arguments -> loop);
        php.eval("""
                try { $failing(new Noisy('a')); } catch (RuntimeException $e) { echo $e->getMessage(), ' '; }
                try { $nested(); } catch (DomainException $e) { echo $e->getLine(), ' '; }
                try { $odd(); } catch (RuntimeException $e) { echo 'rejected'; }
                """);
        assertEquals("~a java.io.IOException: full 4 rejected", takeOutput());
    }

    @Test
    void exitTerminatesOnlyItsContext() {
        php.eval("register_shutdown_function(fn() => print 'shutdown '); $kept = new Noisy('global');");
        assertEquals(
                3, assertThrows(PhpExitException.class, () -> php.call("leave")).status());
        assertEquals("deferred ~local shutdown ~global ", takeOutput());
        assertThrows(IllegalStateException.class, () -> php.call("same", 1));
    }

    @Test
    void javaCodeCannotSuppressExit() {
        php.set("swallow", (PhpCallback) arguments -> {
            assertThrows(PhpExitException.class, () -> php.eval("exit(4);"));
            assertThrows(PhpExitException.class, () -> php.eval("echo 'after';"));
            return null;
        });
        PhpExitException exit = assertThrows(
                PhpExitException.class,
                () -> php.capture(() -> php.eval("echo 'before '; $swallow(new Noisy('a')); echo 'after';")));
        assertEquals(4, exit.status());
        assertEquals("before ~a ", takeOutput());
    }

    @Test
    void fatalErrorTerminatesContext() {
        PhpFatalException twice = assertThrows(PhpFatalException.class, () -> php.eval("\nfunction same() {}"));
        assertTrue(twice.getMessage().startsWith("Cannot redeclare function same()"));
        assertEquals(2, twice.line());
        assertEquals(
                10,
                assertThrows(
                                PhpFatalException.class,
                                () -> startContext(program).call("recurse"))
                        .line());
        PhpContext closing = startContext(program);
        closing.eval("register_shutdown_function(outer(...));");
        assertEquals(4, assertThrows(PhpFatalException.class, closing::close).line());
        for (String restriction : List.of("open_basedir", "disable_functions"))
            assertThrows(
                    PhpFatalException.class,
                    () -> program.newContext().output(out).ini(restriction, "x").start());
    }

    @Test
    void timeLimitStopsInfiniteLoop() {
        PhpContext limited = startContext(PhpProgram.empty(Map.of("max_execution_time", "1")));
        assertEquals(
                "Maximum execution time of 1 second exceeded",
                assertThrows(PhpFatalException.class, () -> limited.eval("while (true);"))
                        .getMessage());
    }

    @Test
    void contextTimeLimitStopsRecursion() {
        PhpContext limited = PhpProgram.empty()
                .newContext()
                .ini("max_execution_time", "1")
                .ini("display_errors", "0")
                .start();
        limited.eval("function fib($n) { return $n < 2 ? $n : fib($n - 1) + fib($n - 2); }");
        assertEquals(
                "Maximum execution time of 1 second exceeded",
                assertThrows(PhpFatalException.class, () -> limited.call("fib", 70))
                        .getMessage());
    }

    @Test
    void failingScriptThrowsFromStart() throws IOException {
        PhpProgram throwing =
                compileSource("<?php register_shutdown_function(fn() => print 'end');\nthrow new Error();");
        assertEquals(
                2,
                assertThrows(PhpException.class, () -> startContext(throwing)).line());
        assertEquals("end", takeOutput());
        PhpProgram broken = compileSource("<?php\n\nif (");
        assertEquals(
                3, assertThrows(PhpException.class, () -> startContext(broken)).line());
        PhpProgram exiting = compileSource("<?php exit(0);");
        assertEquals(
                0,
                assertThrows(PhpExitException.class, () -> startContext(exiting))
                        .status());
        assertThrows(NoSuchFileException.class, () -> PhpProgram.compile(directory.resolve("absent.php")));
        Path text = Files.writeString(directory.resolve("text.jar"), "text");
        assertEquals(
                text + " was not built by phpjvm",
                assertThrows(IOException.class, () -> PhpProgram.load(text)).getMessage());
    }

    @Test
    void contextsAreIsolatedAndCallsAreSerialized() throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(4);
        List<Future<Object>> results = IntStream.range(0, 4)
                .mapToObj(thread -> pool.submit(() -> {
                    try (PhpContext own = startContext(program)) {
                        for (int i = 1; i < 500; i++) {
                            own.call("next_number");
                            php.call("next_number");
                        }
                        return own.call("next_number");
                    }
                }))
                .toList();
        for (Future<Object> result : results) assertEquals(500L, result.get());
        pool.shutdown();
        assertEquals(4 * 499 + 1L, php.call("next_number"));
    }

    @Test
    void batchRunsOnOneThread() {
        PhpCallback thread = arguments -> Thread.currentThread().toString();
        assertTrue(php.batch(
                () -> php.call("apply", thread).equals(Thread.currentThread().toString())));
        assertThrows(ArithmeticException.class, () -> php.batch(() -> Math.toIntExact(Long.MAX_VALUE)));
        Thread.currentThread().interrupt();
        assertEquals(1L, php.call("next_number"));
        assertTrue(Thread.interrupted());
    }

    @Test
    void deadlockIsRejected() {
        try (PhpContext other = startContext(program)) {
            assertEquals(1L, php.batch(() -> other.call("next_number")));
            assertThrows(
                    IllegalStateException.class, () -> php.batch(() -> other.batch(() -> php.call("next_number"))));
            assertThrows(IllegalStateException.class, () -> php.capture(php::close));
        }
    }

    @Test
    void builderConfiguresHost() throws IOException {
        try (PhpContext own = program.newContext()
                .arguments("é")
                .environment(Map.of("A", "b"))
                .workingDirectory(directory)
                .input(new ByteArrayInputStream(new byte[] {'i'}))
                .ini("precision", "3")
                .output(out)
                .start()) {
            assertEquals(
                    "é b i 3.14",
                    own.capture(() -> own.eval("echo $argv[1], ' ', join(getenv()), ' ', fgets(STDIN), ' ', M_PI;")));
            assertEquals(directory.toRealPath().toString(), own.call("realpath", "."));
            assertEquals("", takeOutput());
        }
    }

    @Test
    void printToWritesRawBytes() {
        ByteArrayOutputStream other = new ByteArrayOutputStream();
        php.printTo(other, () -> php.eval("echo chr(255), chr(0);"));
        php.eval("echo 'after';");
        assertArrayEquals(new byte[] {-1, 0}, other.toByteArray());
        assertEquals("after", takeOutput());
    }

    @Test
    void evalUsesLocalVariables() {
        List<Integer> untouched = new ArrayList<>(List.of(1));
        Map<String, Object> variables = new HashMap<>(Map.of("a", untouched, "b", List.of(2), "c", 3));
        assertEquals(false, php.eval("$b[] = $a[0]; $d = $c; unset($c); return isset($greeting);", variables));
        assertEquals(Map.of("a", untouched, "b", List.of(2L, 1L), "d", 3L), variables);
        assertSame(untouched, variables.get("a"));
        assertEquals(Set.of("greeting"), php.globals());
    }

    @Test
    void unreachableHandlesAndContextsAreReleased() {
        php.create("Noisy", "lost");
        CompletableFuture<Object> ended = new CompletableFuture<>();
        startContext(program).call("register_shutdown_function", (PhpCallback) ended::complete);
        while (out.size() == 0 || !ended.isDone()) {
            System.gc();
            php.call("next_number");
        }
        assertEquals("~lost ", takeOutput());
    }

    @Test
    void refCountLeakIsDetected() {
        php.batch(() -> {
            Context.getCurrent().globals.retain();
            return null;
        });
        assertInstanceOf(
                IllegalStateException.class,
                assertThrows(IllegalStateException.class, php::close).getCause());
    }
}
