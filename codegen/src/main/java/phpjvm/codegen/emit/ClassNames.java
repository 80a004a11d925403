package phpjvm.codegen.emit;

import phpjvm.codegen.asm.RuntimeMember;
import phpjvm.frontend.ast.Names;
import phpjvm.frontend.ir.IrUnit;
import phpjvm.frontend.program.ParsedFile;
import phpjvm.runtime.decl.ClassInfo;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.error.CallStack;
import phpjvm.runtime.lazy.Thunk;

/** Generates the internal names of a unit's classes. {@link CallStack} parses the numeric suffix of each name. */
public final class ClassNames {
    static final String THUNK_METHOD = RuntimeMember.EVALUATE_THUNK.memberName;

    /** The parameter descriptors of a lazy argument's receiver and captures. */
    static final String THUNK_CAPTURES =
            "Ljava/lang/Object;" + "Ljava/lang/Object;J".repeat(Thunk.TAGGED_CAPTURE_COUNT) + "[Ljava/lang/Object;";

    private final IrUnit unit;

    public ClassNames(IrUnit unit) {
        this.unit = unit;
    }

    /** Returns the binary name of the {@link CompiledUnit} in {@code jvmPackage}. */
    public static String getUnitClassName(String jvmPackage) {
        return jvmPackage + ".Unit";
    }

    static String getThunkDescriptor(String bodyClass) {
        return "(L" + bodyClass + ";" + THUNK_CAPTURES + ")Ljava/lang/Object;";
    }

    private String getPackagePrefix() {
        return unit.jvmPackage().replace('.', '/') + "/";
    }

    public String getFunctionClassName(int id) {
        return getBaseName(id) + "$" + id;
    }

    String getPartClassName(int id, int number) {
        return getBaseName(id) + "$part" + number + "$" + id;
    }

    private String getBaseName(int id) {
        FunctionInfo function = unit.info().functions().get(id);
        String functionName = function.hasFlag(Flags.SCRIPT)
                ? "script"
                : function.hasFlag(Flags.CLOSURE)
                        ? "closure"
                        : function.hasFlag(Flags.HIDDEN) ? function.name().replaceAll("[{}]", "") : function.name();
        return getPackagePrefix()
                + (function.className().isEmpty() ? "" : toSimpleName(function.className()) + "$")
                + toSimpleName(functionName);
    }

    String getTraitFrameClassName(ClassInfo usingClass, int number) {
        return getPackagePrefix() + toSimpleName(usingClass.name()) + CallStack.TRAIT_FRAME + "$" + number;
    }

    private static String toSimpleName(String phpName) {
        return ParsedFile.toJavaName(Names.stripNamespace(phpName));
    }
}
