package phpjvm.stdlib.pdo;

import java.util.LinkedHashMap;
import java.util.Map;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.gc.Traceable;
import phpjvm.runtime.value.Ref;
import phpjvm.stdlib.pdo.driver.Parameter;

/** The variables that are bound to a statement's placeholders, or to its columns. Each is retained. */
final class Bindings {
    /** By Long position from 0, or by name. */
    final Map<Object, Parameter> entries = new LinkedHashMap<>();

    /** Converts the position from 1 or the name that PHP code passes as argument 1 to a key. */
    static Object toKey(Object positionOrName) {
        if (positionOrName instanceof Long position) {
            if (position < 1) throw BuiltinErrors.newArgumentValueError(1, "must be greater than or equal to 1");
            return position - 1;
        }
        if (positionOrName.equals("")) throw BuiltinErrors.newArgumentValueError(1, "must not be empty");
        return positionOrName;
    }

    void bindVariable(Object key, Ref variable, long type) {
        Parameter previous = entries.put(key, new Parameter(RefCounts.retainAndGet(variable), type));
        if (previous != null) previous.variable().release();
    }

    void clearEntries() {
        Object[] variables = entries.values().stream().map(Parameter::variable).toArray();
        entries.clear();
        UnwindException.throwIfPending(RefCounts.releaseAll(null, variables, 0, variables.length));
    }

    void forEachVariable(Traceable.ReferenceVisitor visitor) {
        for (Parameter parameter : entries.values()) visitor.visit(parameter.variable());
    }

    /** Returns the part of debugDumpParams() that describes the parameters. */
    String formatEntries() {
        StringBuilder text = new StringBuilder("Params:  " + entries.size() + "\n");
        entries.forEach((key, parameter) -> {
            String name = key instanceof String string ? string : "";
            text.append(name.isEmpty() ? "Key: Position #" + key + ":" : "Key: Name: [" + name.length() + "] " + name)
                    .append("\nparamno=" + (name.isEmpty() ? key : -1))
                    .append("\nname=[" + name.length() + "] \"" + name + "\"")
                    .append("\nis_param=1\nparam_type=" + (int) parameter.type() + "\n");
        });
        return text.toString();
    }
}
