package phpjvm.frontend.ir;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import phpjvm.runtime.decl.Types;

/** Formats IR as text, for dumps and verifier messages. */
public final class IrPrinter {
    private static final String[] TYPE_NAMES = {
        "null",
        "false",
        "true",
        "int",
        "float",
        "string",
        "array",
        "object",
        "resource",
        "",
        "",
        "",
        "",
        "",
        "undefined",
        "ref",
        "internal",
        "native"
    };

    private final Map<BasicBlock, Integer> numbers = new HashMap<>();

    private IrPrinter(IrFunction function) {
        for (BasicBlock block : function.blocks) numbers.put(block, numbers.size());
    }

    public static String printIr(String name, IrFunction function) {
        IrPrinter printer = new IrPrinter(function);
        StringBuilder text = new StringBuilder("function " + name
                + function.parameters.stream()
                        .map(parameter -> formatParameter(parameter, function))
                        .collect(Collectors.joining(", ", "(", ")\n")));
        for (BasicBlock block : function.blocks) {
            text.append(printer.getLabel(block)).append(block.unwinding ? ": unwinding\n" : ":\n");
            for (Instruction instruction : block.instructions)
                text.append("    ")
                        .append(printer.formatInstruction(instruction))
                        .append('\n');
        }
        if (function.specialization != null)
            text.append('\n').append(printIr(name + " specialized", function.specialization));
        return text.toString();
    }

    private static String formatParameter(Var parameter, IrFunction function) {
        if (function.borrowedParameters.contains(parameter)) return "borrowed " + parameter;
        return parameter.entryTypes == Types.INT ? "int " + parameter : parameter.toString();
    }

    public static String printIr(Instruction instruction, IrFunction function) {
        return new IrPrinter(function).formatInstruction(instruction);
    }

    private String getLabel(BasicBlock block) {
        return "b" + numbers.get(block);
    }

    private String formatInstruction(Instruction instruction) {
        StringBuilder text = new StringBuilder();
        if (instruction.result != null)
            text.append(instruction.result)
                    .append(instruction.producedTypes == 0 ? "" : ": " + formatTypes(instruction.producedTypes))
                    .append(" = ");
        text.append(instruction.coalesced ? "coalesced " : "").append(formatOperation(instruction.op));
        if (instruction.target != null)
            text.append(" [").append(instruction.target).append(']');
        if (!instruction.operands.isEmpty())
            text.append(
                    instruction.operands.stream().map(Operand::toString).collect(Collectors.joining(", ", " ", "")));
        if (!instruction.successors.isEmpty())
            text.append(
                    instruction.successors.stream().map(this::getLabel).collect(Collectors.joining(", ", " -> ", "")));
        if (instruction.handler != null) text.append("  ! ").append(getLabel(instruction.handler));
        return text.toString();
    }

    private static String formatOperation(Op op) {
        return switch (op) {
            case Op.Call call when call.callee() instanceof RuntimeHelper helper -> helper.getMethodName();
            case Op.Call call -> call.callee().toString();
            case Op.MakeThunk thunk -> "thunk #" + thunk.function();
            case Op.Move _ -> "move";
            case Op.Load _ -> "load";
            case Op.Invoke _ -> "invoke";
            case Op.Store _, Op.RefCount _, Op.Terminator _ -> op.toString().toLowerCase(Locale.ROOT);
        };
    }

    private static String formatTypes(int types) {
        StringJoiner names = new StringJoiner("|");
        int remaining = types;
        for (int group : new int[] {Types.MIXED, Types.BOOL}) {
            if ((remaining & group) != group) continue;
            names.add(group == Types.MIXED ? "mixed" : "bool");
            remaining &= ~group;
        }
        for (int bit = 0; bit < TYPE_NAMES.length; bit++) if ((remaining >> bit & 1) != 0) names.add(TYPE_NAMES[bit]);
        return names.toString();
    }
}
