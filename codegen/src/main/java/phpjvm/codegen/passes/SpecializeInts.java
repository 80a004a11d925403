package phpjvm.codegen.passes;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import phpjvm.frontend.ir.BasicBlock;
import phpjvm.frontend.ir.Implicit;
import phpjvm.frontend.ir.Instruction;
import phpjvm.frontend.ir.IrFunction;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.RuntimeHelper;
import phpjvm.frontend.ir.Var;
import phpjvm.frontend.ir.VarUse;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.ParamInfo;
import phpjvm.runtime.decl.Types;

/**
 * Creates a copy of a small function for calls whose arithmetic parameters are ints. In the copy they need no type
 * checks, tags or reference counting, and the JVM passes them in registers. Runs before all other passes.
 */
final class SpecializeInts {
    /** In a larger function, call overhead is insignificant. */
    private static final int MAX_INSTRUCTIONS = 200;

    private static final Set<RuntimeHelper> NUMERIC = EnumSet.of(
            RuntimeHelper.ADD,
            RuntimeHelper.SUBTRACT,
            RuntimeHelper.MULTIPLY,
            RuntimeHelper.MODULO,
            RuntimeHelper.IS_LESS,
            RuntimeHelper.IS_LESS_OR_EQUAL,
            RuntimeHelper.INCREMENT,
            RuntimeHelper.DECREMENT,
            RuntimeHelper.BIT_AND,
            RuntimeHelper.SHIFT_LEFT,
            RuntimeHelper.SHIFT_RIGHT);

    private SpecializeInts() {}

    /** Sets {@link IrFunction#specialization} if it is profitable. Parameters declared as int profit only in a recursive function. */
    static void transformFunction(IrFunction function, FunctionInfo info) {
        if (info.hasFlag(Flags.GENERATOR | Flags.ARGUMENT_ARRAY) || function.getInstructionCount() > MAX_INSTRUCTIONS)
            return;
        Map<Operand, Var> loaded = new HashMap<>();
        Set<Var> numeric = new HashSet<>();
        boolean isProfitable = false;
        for (BasicBlock block : function.blocks) {
            for (Instruction instruction : block.instructions) {
                if (instruction.op instanceof Op.Load && instruction.result != null)
                    loaded.put(instruction.result, ((VarUse) instruction.getLastOperand()).variable);
                isProfitable |= instruction.operands.contains(Implicit.OWN_BODY);
                if (!(instruction.op instanceof Op.Call call) || !NUMERIC.contains(call.callee())) continue;
                for (Operand operand : instruction.operands)
                    if (loaded.containsKey(operand)) numeric.add(loaded.get(operand));
            }
        }
        List<Integer> intPositions = new ArrayList<>();
        for (int i = 0; i < info.params().size(); i++) {
            ParamInfo param = info.params().get(i);
            boolean untyped = param.type() == null && numeric.contains(function.parameters.get(i + 1));
            if (param.hasFlag(Flags.BY_REFERENCE | Flags.LAZY | Flags.OPTIONAL)
                    || !(untyped || (param.type() != null && param.type().mask() == Types.INT))) continue;
            intPositions.add(i + 1);
            isProfitable |= untyped;
        }
        if (intPositions.isEmpty() || !isProfitable) return;
        IrFunction copy = function.deepCopy();
        for (int position : intPositions) copy.parameters.get(position).entryTypes = Types.INT;
        function.specialization = copy;
    }
}
