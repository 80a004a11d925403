package embedding;

import java.util.List;
import java.util.function.LongPredicate;
import javax.script.Invocable;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineManager;
import javax.script.ScriptException;

/** Runs PHP through javax.script, and so names no class of phpjvm. */
public final class Scripting {
    private Scripting() {}

    public static void main(String[] arguments) throws ScriptException {
        ScriptEngine engine = new ScriptEngineManager().getEngineByName("php");
        engine.put("names", List.of("Grace", "Ada"));
        engine.eval("sort($names); echo implode(' and ', $names), PHP_EOL;");
        System.out.println(engine.get("names"));

        engine.eval("function test(int $year): bool { return checkdate(2, 29, $year); }");
        LongPredicate isLeap = ((Invocable) engine).getInterface(LongPredicate.class);
        System.out.println("2000: " + isLeap.test(2000) + ", 2100: " + isLeap.test(2100));
    }
}
