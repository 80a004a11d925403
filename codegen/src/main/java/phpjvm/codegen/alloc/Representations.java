package phpjvm.codegen.alloc;

import java.util.HashMap;
import java.util.Map;
import phpjvm.codegen.alloc.ValueLocation.Representation;
import phpjvm.codegen.analysis.CallResolver;
import phpjvm.codegen.analysis.CallSignature;
import phpjvm.frontend.ir.BasicBlock;
import phpjvm.frontend.ir.Instruction;
import phpjvm.frontend.ir.IrFunction;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.Register;
import phpjvm.frontend.ir.Temp;
import phpjvm.frontend.ir.Var;
import phpjvm.frontend.ir.VarUse;
import phpjvm.runtime.decl.Types;

/** Chooses the JVM representation of each register from its inferred types. */
public final class Representations {
    private Representations() {}

    /** Returns the representations of all registers of {@code function} that are in use. */
    public static Map<Register, Representation> chooseRepresentations(IrFunction function) {
        Map<Register, Representation> representations = new HashMap<>();
        Map<Var, Integer> types = new HashMap<>(Map.of(function.pendingException, Types.NATIVE));
        for (Var parameter : function.parameters) types.put(parameter, parameter.entryTypes);
        for (BasicBlock block : function.blocks) {
            for (Instruction instruction : block.instructions) {
                // The undefined state matters only where the variable is read.
                for (Operand operand : instruction.operands)
                    if (operand instanceof VarUse use) types.merge(use.variable, use.types, (a, b) -> a | b);
                int stored = (instruction.producedTypes & ~Types.UNDEFINED)
                        | (instruction.op instanceof Op.Call ? Types.UNDEFINED : 0);
                if (instruction.target != null) types.merge(instruction.target, stored, (a, b) -> a | b);
                if (instruction.result != null)
                    representations.put(instruction.result, getRepresentation(instruction, instruction.result));
            }
        }
        types.forEach((variable, all) -> representations.put(variable, Representation.of(all)));
        // Arguments are always passed as tagged values.
        for (Var parameter : function.parameters)
            if ((parameter.entryTypes & Types.UNDEFINED) != 0) representations.put(parameter, Representation.TAGGED);
        return representations;
    }

    private static Representation getRepresentation(Instruction definition, Temp temp) {
        Representation representation = Representation.of(temp.types);
        return representation == Representation.TAGGED
                        && definition.op instanceof Op.Call
                        && CallResolver.resolveCall(definition).returns() != CallSignature.ReturnKind.TAGGED
                        && CallResolver.resolveCall(definition).returns().compareTo(CallSignature.ReturnKind.BOXED) >= 0
                ? Representation.OBJECT
                : representation;
    }
}
