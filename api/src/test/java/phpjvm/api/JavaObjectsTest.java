package phpjvm.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.StringReader;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import javax.script.Compilable;
import javax.script.CompiledScript;
import javax.script.Invocable;
import javax.script.ScriptContext;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineManager;
import javax.script.ScriptException;
import org.junit.jupiter.api.Test;

/** Java objects in PHP, and PHP objects as Java interfaces. */
public final class JavaObjectsTest {
    public record Item(String name, BigDecimal price, DayOfWeek day) {}

    public interface Statistics {
        List<Integer> getLengths(List<String> words);

        Map<String, double[]> getRanges();
    }

    @Test
    void anyObjectCanBePassedAndReturned() {
        try (PhpContext php = PhpProgram.empty().start()) {
            Item item = new Item("tea", new BigDecimal("3.50"), DayOfWeek.MONDAY);
            php.set("items", List.of(item, Instant.EPOCH, Map.of(DayOfWeek.MONDAY, 1)));
            php.set("twice", (Function<Long, Long>) n -> 2 * n);
            assertEquals(
                    "tea 7.00 MONDAY 1970-01-01T00:00:00Z 1 8",
                    php.eval(
                            "[$i, $t, $m] = $items; return \"{$i->name()} {$i->price()->add($i->price())} {$i->day()} $t {$m[$i->day()]} {$twice(4)}\";"));
            assertSame(item, php.eval("return $items[0];"));
        }
    }

    @Test
    void classesAreUnreachableWithoutJavaAccess() {
        try (PhpContext php = PhpProgram.empty().start()) {
            php.set("now", Instant.EPOCH);
            for (String code : List.of(
                    "new Java\\java\\io\\File('x');",
                    "$now::now();",
                    "$now::MAX;",
                    "$now->getClass()->getClassLoader();",
                    "$now->getClass()::forName('x');"))
                assertEquals(
                        "Error",
                        assertThrows(PhpException.class, () -> php.eval(code), code)
                                .className());
        }
        try (PhpContext php = PhpProgram.empty().newContext().javaAccess().start()) {
            assertEquals(Instant.EPOCH, php.eval("return Java\\java\\time\\Instant::ofEpochSecond(0);"));
        }
    }

    @Test
    void handleImplementsInterfaceWithConvertedResults() {
        try (PhpContext php = PhpProgram.empty().start()) {
            PhpHandle object = (PhpHandle) php.eval("""
                    return new class {
                        function getLengths($words) { return array_map('strlen', $words); }
                        function getRanges() { return [7 => [1, 2.5]]; }
                    };""");
            Statistics statistics = object.as(Statistics.class);
            assertEquals(List.of(1, 3), statistics.getLengths(List.of("a", "abc")));
            assertEquals("[1.0, 2.5]", Arrays.toString(statistics.getRanges().get("7")));
            assertEquals(object, php.call("current", List.of(statistics)));
            assertThrows(ClassCastException.class, () -> object.as(Runnable.class));
        }
    }

    @Test
    void generatorIsIterable() {
        try (PhpContext php = PhpProgram.empty().start()) {
            List<Object> values = new ArrayList<>();
            ((Iterable<?>) php.eval("return (function () { yield 1; yield 'two'; })();")).forEach(values::add);
            assertEquals(List.of(1L, "two"), values);
        }
    }

    @Test
    void javaCallsStoredClosureBetweenCalls() {
        try (PhpContext php = PhpProgram.empty().start()) {
            AtomicReference<Function<Object, Object>> stored = new AtomicReference<>();
            php.set("identity", Function.identity());
            php.set("stored", stored);
            php.eval("$stored->set($identity->andThen(fn ($n) => $GLOBALS['total'] = $n + 1));");
            assertEquals(42L, stored.get().apply(41));
            assertEquals(42L, php.get("total"));
        }
    }

    @Test
    void compiledScriptRunsRepeatedly() throws ScriptException {
        ScriptEngine engine = new ScriptEngineManager().getEngineByName("php");
        CompiledScript script = ((Compilable) engine).compile("return ++$count;");
        engine.put("count", 0);
        assertEquals(List.of(1L, 2L), List.of(script.eval(), script.eval()));
        assertTrue(assertThrows(ScriptException.class, () -> ((Compilable) engine).compile("return +;"))
                .getMessage()
                .contains("syntax error"));
    }

    @Test
    void engineUsesItsScriptContext() throws Exception {
        ScriptEngine engine = new ScriptEngineManager().getEngineByName("php");
        engine.getBindings(ScriptContext.GLOBAL_SCOPE).put("day", DayOfWeek.FRIDAY);
        engine.getContext().setReader(new StringReader("é\nrest"));
        engine.put(ScriptEngine.ARGV, new Object[] {"first"});
        assertEquals(
                "first 2 é\n",
                engine.eval(
                        "function day() { global $day; return \"$day\"; } return \"$argv[1] $argc \" . fgets(STDIN);"));
        assertThrows(NullPointerException.class, () -> ((Invocable) engine).invokeFunction(null));
        assertEquals("FRIDAY", ((Invocable) engine).invokeFunction("day"));
        assertEquals(false, engine.eval("return class_exists('Java\\java\\io\\File');"));
        engine.put(PhpScriptEngineFactory.JAVA_ACCESS, true);
        assertEquals(true, engine.eval("return class_exists('Java\\java\\io\\File');"));
    }
}
