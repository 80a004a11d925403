package phpjvm.runtime.ops;

import static phpjvm.runtime.annotation.Operation.Effect.NONE;

import java.util.Objects;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.Running;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Origin;
import phpjvm.runtime.unit.Unit;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.ConstantTable;

/** Declaration statements, and the magic constants {@code __FILE__} and {@code __DIR__}. */
public final class Declarations {
    private Declarations() {}

    public static Unit getUnit(FunctionBody running) {
        return Objects.requireNonNull(running.function.unit);
    }

    public static PhpClass declareClass(@Running FunctionBody running, int id) {
        return getUnit(running).declareClass(id);
    }

    public static void declareFunction(@Running FunctionBody running, int id) {
        running.context.functions.declareFunction(
                getUnit(running).info.functions().get(id), getUnit(running));
    }

    /** {@code attributesFunctionId} is the function of the unit that stores the constant's attributes, or -1. */
    public static void declareConstant(
            @Running FunctionBody running, String name, Object value, int attributesFunctionId) {
        Unit unit = getUnit(running);
        Origin origin = attributesFunctionId < 0
                ? Origin.NONE
                : unit.info.functions().get(attributesFunctionId).origin();
        running.context.constants.defineConstant(new ConstantTable.Definition(name, origin, unit, null), value);
    }

    @Operation(effect = NONE)
    public static String getFileName(@Running FunctionBody running) {
        return getUnit(running).path;
    }

    @Operation(effect = NONE)
    public static String getDirectoryName(@Running FunctionBody running) {
        String path = getUnit(running).path;
        int separatorIndex = path.lastIndexOf('/');
        return separatorIndex < 0
                ? Bytes.fromJava(running.context.host.workingDirectory.toString())
                : path.substring(0, Math.max(separatorIndex, 1));
    }
}
