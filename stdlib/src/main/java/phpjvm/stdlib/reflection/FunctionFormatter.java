package phpjvm.stdlib.reflection;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.call.Closure;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.Initializer;
import phpjvm.runtime.decl.Origin;
import phpjvm.runtime.decl.ParamInfo;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.value.Bytes;

/** Formats the {@code __toString()} output of a reflected function, method or parameter. */
final class FunctionFormatter {
    private FunctionFormatter() {}

    /** Formats {@code function}. For a method, {@code cls} is the reflected class, which may have inherited it. */
    static String formatFunction(
            PhpFunction function, @Nullable PhpClass cls, @Nullable Closure closure, String indent) {
        Origin origin = function.info.origin();
        StringBuilder text = new StringBuilder(ClassFormatter.formatDocComment(function.unit, origin, indent));
        text.append(indent + (closure != null ? "Closure" : function.scope != null ? "Method" : "Function"));
        text.append(" [ <" + formatOrigin(function, cls) + "> ");
        if (function.hasFlag(Flags.ABSTRACT)) text.append("abstract ");
        if (function.hasFlag(Flags.FINAL)) text.append("final ");
        if (function.hasFlag(Flags.STATIC)) text.append("static ");
        text.append(function.scope == null ? "function " : Flags.getVisibilityName(function.flags) + " method ");
        text.append((function.hasFlag(Flags.BY_REFERENCE) ? "&" : "") + function.name + " ] {\n");
        if (function.unit != null)
            text.append(indent + "  @@ " + function.unit.path + " " + origin.line() + " - " + origin.endLine() + "\n");
        if (closure != null) appendVariables(text, function.info, indent + "  ");
        TypeInfo result = ReflectionFunctionAbstract.toReflectedType(function, function.info.returnType());
        int count = function.info.params().size();
        if (count > 0 || result != null || function.unit == null) {
            text.append("\n" + indent + "  - Parameters [" + count + "] {\n");
            for (int i = 0; i < count; i++) text.append(indent + "    " + formatParameter(function, i) + "\n");
            text.append(indent + "  }\n");
        }
        if (result != null) {
            text.append(indent + "  - " + (function.hasFlag(Flags.TENTATIVE) ? "Tentative return" : "Return"));
            text.append(" [ " + result + " ]\n");
        }
        return text + indent + "}\n";
    }

    private static String formatOrigin(PhpFunction function, @Nullable PhpClass cls) {
        String extension = ExtensionLookup.findExtension(function);
        StringBuilder text = new StringBuilder(function.unit != null ? "user" : "internal");
        if (function.hasFlag(Flags.DEPRECATED)) text.append(", deprecated");
        if (extension != null) text.append(":" + extension);
        PhpClass owner = function.scope;
        if (owner == null) return text.toString();
        String lowerName = Bytes.toLowerCase(function.name);
        PhpFunction overwritten = owner.parent == null ? null : owner.parent.findMethod(lowerName);
        if (cls != null && cls != owner) text.append(", inherits " + owner.getDisplayName());
        else if (cls != null && overwritten != null && !overwritten.hasFlag(Flags.PRIVATE))
            text.append(", overwrites "
                    + Reflection.requireInitialized(overwritten.scope).getDisplayName());
        PhpFunction prototype = (cls == null ? owner : cls).findMethodPrototype(lowerName);
        if (prototype != null)
            text.append(", prototype "
                    + Reflection.requireInitialized(prototype.scope).getDisplayName());
        if (function == owner.constructor) text.append(", ctor");
        return text.toString();
    }

    private static void appendVariables(StringBuilder text, FunctionInfo info, String indent) {
        List<ParamInfo> variables = new ArrayList<>(info.captures());
        variables.addAll(info.statics());
        if (variables.isEmpty()) return;
        text.append("\n" + indent + "- Bound Variables [" + variables.size() + "] {\n");
        for (int i = 0; i < variables.size(); i++)
            text.append(
                    indent + "    Variable #" + i + " [ $" + variables.get(i).name() + " ]\n");
        text.append(indent + "}\n");
    }

    static String formatParameter(PhpFunction function, int position) {
        ParamInfo param = function.info.params().get(position);
        TypeInfo type = ReflectionFunctionAbstract.toReflectedType(function, param.type());
        boolean required = position < function.info.getRequiredCount();
        return "Parameter #" + position + " [ " + (required ? "<required> " : "<optional> ")
                + (type == null ? "" : type + " ")
                + (param.hasFlag(Flags.BY_REFERENCE) ? "&" : "")
                + (param.hasFlag(Flags.VARIADIC) ? "...$" : "$")
                + param.name()
                + (required || param.hasFlag(Flags.VARIADIC)
                        ? ""
                        : " = " + formatDefaultValue(param.initializer(), function.unit == null))
                + " ]";
    }

    private static String formatDefaultValue(@Nullable Initializer initial, boolean builtin) {
        if (initial == null) return "<default>";
        return builtin ? initial.text() : InitializerFormatter.formatInitializer(initial, false);
    }
}
