package phpjvm.runtime.call;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.Traceable;
import phpjvm.runtime.unit.Unit;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.SymbolTable;

/** The functions of a context by name. */
public final class FunctionTable implements Traceable {
    private final Context context;
    private final Map<String, PhpFunction> byLowerName = new LinkedHashMap<>();
    private final List<SymbolTable> statics = new ArrayList<>();

    public FunctionTable(Context context) {
        this.context = context;
    }

    /** Returns the functions declared or used so far, by lower-case name. */
    public Map<String, PhpFunction> getAll() {
        return Collections.unmodifiableMap(byLowerName);
    }

    public @Nullable PhpFunction findFunction(String name) {
        String key = Bytes.toLowerCase(name.startsWith("\\") ? name.substring(1) : name);
        PhpFunction found = byLowerName.get(key);
        if (found != null) return found;
        FunctionInfo builtin = context.builtins.findFunction(key);
        if (builtin == null) return null;
        found = new PhpFunction(context, builtin, null, null);
        byLowerName.put(key, found);
        return found;
    }

    public PhpFunction requireFunction(String name) {
        PhpFunction found = findFunction(name);
        if (found == null) throw Errors.newError("Call to undefined function " + name + "()");
        return found;
    }

    public void declareFunction(FunctionInfo info, Unit unit) {
        PhpFunction existing = findFunction(info.name());
        if (existing != null) {
            String previously = existing.unit == null
                    ? ""
                    : " (previously declared in " + existing.unit.path + ":"
                            + existing.info.origin().line() + ")";
            throw Errors.reportFatalAt(
                    "Cannot redeclare function " + info.name() + "()" + previously,
                    unit.path,
                    info.origin().line());
        }
        byLowerName.put(Bytes.toLowerCase(info.name()), new PhpFunction(context, info, unit, null));
    }

    SymbolTable newStatics() {
        SymbolTable table = new SymbolTable();
        statics.add(table);
        return table;
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        for (SymbolTable table : statics) table.forEachOwned(visitor);
    }
}
