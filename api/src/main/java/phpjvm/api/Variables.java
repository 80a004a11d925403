package phpjvm.api;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.Superglobals;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.unit.CompiledUnit;
import phpjvm.runtime.unit.UnitTable;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Cell;
import phpjvm.runtime.value.SymbolTable;
import phpjvm.runtime.value.TaggedValue;

/** Accesses a context's variables from Java, and evaluates code in their scope. */
final class Variables {
    static final String EVAL_NAME = "eval()'d code";

    private final Session session;

    /** Compiled code, and the name that messages give it. */
    record Snippet(CompiledUnit unit, String name) {}

    Variables(Session session) {
        this.session = session;
    }

    @Nullable
    Object getGlobal(String name) {
        Object value = session.context.globals.get(Bytes.fromJava(name));
        return value == null ? null : session.values.toJava(value);
    }

    Cell setGlobal(String name, @Nullable Object value) {
        Cell cell = session.context.globals.getCell(Bytes.fromJava(name));
        return Invocations.withRetained(session.values.toPhp(value), converted -> {
            cell.set(converted);
            return cell;
        });
    }

    Cell unsetGlobal(String name) {
        Cell cell = session.context.globals.getCell(Bytes.fromJava(name));
        cell.bind(null);
        return cell;
    }

    Set<String> getGlobalNames() {
        Set<String> names = new LinkedHashSet<>();
        for (Cell cell : session.context.globals.getCells()) {
            boolean predefined = Superglobals.isSuperglobal(cell.name) || cell.name.matches("arg[cv]");
            if (cell.value != null && !predefined) names.add(Bytes.toJava(cell.name));
        }
        return names;
    }

    Snippet compileCode(String code, String fileName) {
        String name = Bytes.fromJava(fileName);
        return new Snippet(session.context.program.compileSource(Bytes.fromJava(code), name, true), name);
    }

    /**
     * Uses global scope if {@code variables} is null. An exception from that caller-supplied map must not terminate the
     * context.
     */
    @Nullable
    Object runSnippet(Snippet snippet, @Nullable Map<String, @Nullable Object> variables) {
        if (variables == null) return session.runGuarded(() -> runCode(snippet, session.context.globals));
        Map<String, @Nullable Object> before = new LinkedHashMap<>(variables);
        Map<String, @Nullable Object> after = new LinkedHashMap<>();
        Object result = session.runGuarded(() -> Invocations.withRetained(
                new SymbolTable(),
                originals -> Invocations.withRetained(new SymbolTable(), table -> {
                    declareVariables(before, originals, table);
                    Object returned = runCode(snippet, table);
                    collectVariables(before, originals, table, after);
                    return returned;
                })));
        for (String name : before.keySet()) if (!after.containsKey(name)) variables.remove(name);
        after.forEach((name, value) -> {
            if (!before.containsKey(name) || before.get(name) != value) variables.put(name, value);
        });
        return result;
    }

    /**
     * Storing each value in {@code originals} too forces copy-on-write, so modified arrays can be detected by identity.
     */
    private void declareVariables(Map<String, @Nullable Object> variables, SymbolTable originals, SymbolTable table) {
        variables.forEach((name, value) -> {
            Object converted = session.values.toPhp(value);
            originals.getCell(Bytes.fromJava(name)).set(converted);
            table.getCell(Bytes.fromJava(name)).set(converted);
        });
    }

    private void collectVariables(
            Map<String, @Nullable Object> before,
            SymbolTable originals,
            SymbolTable table,
            Map<String, @Nullable Object> after) {
        for (Cell cell : table.getCells()) {
            Object value = cell.get();
            if (value == null) continue;
            String name = Bytes.toJava(cell.name);
            after.put(name, value.equals(originals.get(cell.name)) ? before.get(name) : session.values.toJava(value));
        }
    }

    private @Nullable Object runCode(Snippet snippet, SymbolTable table) {
        Context context = session.context;
        Object result =
                context.units.runUnit(snippet.unit, snippet.name, new UnitTable.IncludeScope(table, null), null);
        return session.values.toJavaAndFree(RefCounts.releaseWithoutFree(TaggedValue.box(result, context.bits)));
    }
}
