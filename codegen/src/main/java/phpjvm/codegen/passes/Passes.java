package phpjvm.codegen.passes;

import phpjvm.frontend.ir.IrFunction;
import phpjvm.runtime.decl.FunctionInfo;

/**
 * Runs the {@link Pass}es on a function and on its specialization.
 *
 * @param optimizes whether to run the optional passes
 * @param verifies whether to verify the IR after each pass
 */
public record Passes(boolean optimizes, boolean verifies) {
    /** Transforms {@code function} in place, up to and including {@code lastPass}. Messages call it {@code name}. */
    public void runPasses(IrFunction function, FunctionInfo info, String name, Pass lastPass) {
        for (Pass pass : Pass.values()) {
            if (pass.compareTo(lastPass) > 0) return;
            if (pass.optional && !optimizes) continue;
            if (function.specialization != null) pass.transformFunction(function.specialization, info, optimizes);
            pass.transformFunction(function, info, optimizes);
            if (verifies) IrVerifier.verifyFunction(function, pass, name);
        }
    }
}
