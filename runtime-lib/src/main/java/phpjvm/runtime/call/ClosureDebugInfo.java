package phpjvm.runtime.call;

import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.ParamInfo;
import phpjvm.runtime.lazy.Thunk;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.SymbolTable;

/** Builds the properties that var_dump() shows for a closure. */
public final class ClosureDebugInfo {
    private ClosureDebugInfo() {}

    static PhpArray of(Closure closure) {
        PhpFunction function = closure.body.function;
        PhpArray debugInfo = new PhpArray();
        if (closure.isLiteral() && function.unit != null) {
            debugInfo.put("name", function.name);
            debugInfo.put("file", function.unit.path);
            debugInfo.put("line", (long) function.info.origin().line());
        } else {
            debugInfo.put("function", function.getQualifiedName());
        }
        PhpArray variables = getVariables(closure);
        if (!variables.isEmpty()) debugInfo.put("static", variables);
        if (closure.receiver instanceof PhpObject object) debugInfo.put("this", object);
        PhpArray parameters = new PhpArray();
        for (ParamInfo param : function.info.params()) {
            parameters.put(
                    (param.hasFlag(Flags.BY_REFERENCE) ? "&$" : "$") + param.name(),
                    param.hasFlag(Flags.OPTIONAL | Flags.VARIADIC) ? "<optional>" : "<required>");
        }
        if (!parameters.isEmpty() && !(closure.body instanceof MagicCall)) debugInfo.put("parameter", parameters);
        return debugInfo;
    }

    /** Returns the captured and static variables of {@code closure}. */
    public static PhpArray getVariables(Closure closure) {
        return addStaticVariables(getCaptures(closure), closure.body.function.info, closure.getStatics());
    }

    public static PhpArray getCaptures(Closure closure) {
        FunctionInfo info = closure.body.function.info;
        PhpArray variables = new PhpArray();
        for (int i = 0; i < closure.captures.length; i++) {
            Object captured = closure.captures[i];
            if (captured instanceof Thunk thunk) captured = thunk.get();
            if (captured != null)
                variables.put(
                        info.captures().get(i).name(),
                        captured instanceof Ref ? captured : BufferedString.flatten(captured));
        }
        return variables;
    }

    /** Adds a function's static variables to an array. */
    public static PhpArray addStaticVariables(PhpArray variables, FunctionInfo info, SymbolTable statics) {
        for (ParamInfo variable : info.statics()) {
            Object value = statics.get(variable.name());
            if (value == null && variable.initializer() != null)
                value = variable.initializer().value();
            variables.put(variable.name(), value == null ? Null.NULL : value);
        }
        return variables;
    }
}
