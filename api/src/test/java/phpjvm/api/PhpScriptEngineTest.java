package phpjvm.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.StringReader;
import java.io.StringWriter;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import javax.script.Bindings;
import javax.script.Invocable;
import javax.script.ScriptContext;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineFactory;
import javax.script.ScriptEngineManager;
import javax.script.ScriptException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

final class PhpScriptEngineTest {
    private final ScriptEngineManager manager = new ScriptEngineManager();
    private final ScriptEngine engine = manager.getEngineByExtension("php");
    private final Invocable invocable = (Invocable) engine;
    private final StringWriter out = new StringWriter();

    @BeforeEach
    void captureOutput() {
        engine.getContext().setWriter(out);
    }

    @AfterEach
    void closeEngine() throws Exception {
        ((AutoCloseable) engine).close();
    }

    @Test
    void bindingsAreGlobals() throws ScriptException {
        engine.put("n", 20);
        engine.put("host", this);
        assertEquals(List.of(21L, true), engine.eval("$m = $n + 1; return [$m, isset($host)];"));
        assertEquals(Map.of("n", 20L, "m", 21L, "host", this), engine.getBindings(ScriptContext.ENGINE_SCOPE));
        engine.eval("$o = new class { function __destruct() { echo 'gone'; } };");
        engine.eval("unset($o); echo '.';");
        assertEquals("gone.", out.toString());
    }

    @Test
    void managerBindingsAreDefaults() throws ScriptException {
        manager.put("a", 1);
        manager.put("b", 1);
        engine.put("b", 2);
        assertEquals(3L, engine.eval("return $a + $b;"));
        manager.put("a", 5);
        assertEquals(7L, engine.eval("return $a + $b;"));
        assertNull(engine.get("a"));
    }

    @Test
    void customBindingsAreLocalVariables() throws ScriptException {
        Bindings bindings = engine.createBindings();
        bindings.putAll(Map.of("a", 1, "gone", 2, "host", this));
        engine.eval("$b = $a + 1; unset($gone);", bindings);
        assertEquals(Map.of("a", 1, "b", 2L, "host", this), bindings);
        assertFalse((Boolean) engine.eval("return isset($b);"));
    }

    @Test
    void evalAcceptsFilesAndDecodesOutput() throws ScriptException {
        engine.eval(new StringReader("#!/usr/bin/env php\r\n<?php\ndeclare(strict_types=1); echo __LINE__ ?> é"));
        engine.eval("echo \"\\xC3\"; flush(); echo \"\\xA9\";");
        ScriptEngineFactory factory = engine.getFactory();
        engine.eval(factory.getProgram(factory.getOutputStatement("'$\\")));
        assertEquals("3 éé'$\\", out.toString());
    }

    @Test
    void errorsHaveFileAndLine() {
        engine.put(ScriptEngine.FILENAME, "rules.php");
        manager.put("shared", 1);
        ScriptException thrown = assertThrows(ScriptException.class, () -> engine.eval("\nintdiv(1, 0);"));
        assertEquals("DivisionByZeroError: Division by zero in rules.php at line number 2", thrown.getMessage());
        ScriptException exit = assertThrows(
                ScriptException.class, () -> engine.eval("register_shutdown_function(fn() => print '!'); die('bye');"));
        assertInstanceOf(PhpExitException.class, exit.getCause());
        assertEquals("bye!", out.toString());
    }

    @Test
    @SuppressWarnings("unchecked")
    void implementsInterfaces() throws Exception {
        Object byLength = engine.eval("""
                function applyAsInt(int $a, int $b): int { return intdiv($a, $b); }
                return new class { function compare(string $a, string $b): int { return strlen($a) <=> strlen($b); } };
                """);
        assertEquals(3L, invocable.invokeFunction("applyAsInt", 7, 2));
        assertEquals(-1L, invocable.invokeMethod(byLength, "compare", "b", "aa"));
        assertThrows(NoSuchMethodException.class, () -> invocable.invokeFunction("absent"));
        assertThrows(NoSuchMethodException.class, () -> invocable.invokeMethod(byLength, "absent"));
        IntBinaryOperator divide = invocable.getInterface(IntBinaryOperator.class);
        assertEquals(3, divide.applyAsInt(7, 2));
        assertThrows(PhpException.class, () -> divide.applyAsInt(1, 0));
        Comparator<String> order = invocable.getInterface(byLength, Comparator.class);
        assertEquals(1, order.reversed().compare("b", "aa"));
        assertSame(null, invocable.getInterface(Runnable.class));
    }
}
