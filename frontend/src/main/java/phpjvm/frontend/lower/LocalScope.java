package phpjvm.frontend.lower;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.RuntimeHelper;
import phpjvm.frontend.ir.Var;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.Types;

/** The variables of a function: JVM locals, or symbol table cells if they can be accessed by name at run time. */
final class LocalScope {
    private final IrBuilder out;
    private final int flags;
    private final FunctionDecl.Kind kind;
    private final Set<String> lazyNames;

    /** In order of first occurrence, which is the release order. With a symbol table, each value is a Cell. */
    private final Map<String, Var> namedVariables = new LinkedHashMap<>();

    private final List<Var> syntheticVariables = new ArrayList<>();
    private final @Nullable Var table;

    /**
     * Tests whether a script's global is unreachable from other code. Such a global is stored in its cell only when the
     * script ends.
     */
    private final Predicate<String> isPrivateGlobalName;

    private final Map<Var, Var> privateGlobalCells = new LinkedHashMap<>();
    final Var self;
    private @Nullable Var receiver;

    /** The generator object, if the function is a generator. A borrowed reference. */
    @Nullable
    Var generator;

    /**
     * The argument array, if the function uses that calling convention; {@code restArguments} then has the arguments
     * after the fixed parameters.
     */
    @Nullable
    Var argumentArray;

    @Nullable
    Var restArguments;

    LocalScope(
            IrBuilder out,
            int flags,
            FunctionDecl.Kind kind,
            Set<String> lazyNames,
            boolean needsTable,
            Predicate<String> isPrivateGlobal) {
        this.out = out;
        this.flags = flags;
        this.kind = kind;
        this.lazyNames = lazyNames;
        self = out.function.newVar("%self");
        self.entryTypes = hasThis() ? Types.OBJECT : Types.NATIVE;
        out.function.parameters.add(self);
        boolean script = (flags & Flags.SCRIPT) != 0;
        Var created = needsTable || script ? out.function.newVar("%table") : null;
        if (created != null)
            out.emitAtEntry(() -> out.emitStore(
                    Op.Store.BIND,
                    created,
                    script
                            ? out.emitCall(RuntimeHelper.GET_INCLUDER_TABLE, self.createUse())
                            : out.emitCall(RuntimeHelper.NEW_TABLE)));
        table = created;
        isPrivateGlobalName = name -> script && !needsTable && isPrivateGlobal.test(name);
    }

    private boolean isMethod() {
        return kind == FunctionDecl.Kind.METHOD || kind == FunctionDecl.Kind.HOOK;
    }

    /** Returns true if {@code $this} is statically known to exist. */
    boolean hasThis() {
        return isMethod() && (flags & Flags.STATIC) == 0;
    }

    boolean hasTable() {
        return table != null;
    }

    boolean isInCell(String name) {
        return hasTable() && !isPrivateGlobalName.test(name);
    }

    Operand getTable() {
        return Objects.requireNonNull(table).createUse();
    }

    boolean isLazy(String name) {
        return lazyNames.contains(name);
    }

    /** Returns {@code $this}, otherwise the called class, otherwise the undefined value. */
    Operand getReceiver() {
        if (hasThis() || (flags & Flags.LAZY) != 0) return self.createUse();
        if (kind == FunctionDecl.Kind.FUNCTION && (flags & Flags.SCRIPT) == 0)
            return (flags & Flags.HIDDEN) != 0 ? self.createUse() : Const.UNDEFINED;
        if (receiver == null) {
            Var created = out.function.newVar("%receiver");
            out.emitAtEntry(() -> out.emitStore(
                    Op.Store.BIND,
                    created,
                    out.emitCall(
                            isMethod() ? RuntimeHelper.GET_CLASS_OF_SELF : RuntimeHelper.GET_RECEIVER,
                            self.createUse())));
            receiver = created;
        }
        return receiver.createUse();
    }

    Operand emitThis() {
        return hasThis() ? self.createUse() : out.emitCall(RuntimeHelper.GET_THIS, getReceiver());
    }

    /** Returns the IR variable for {@code name}. With a symbol table, its value is the variable's cell. */
    Var getVariable(String name) {
        Var variable = namedVariables.get(name);
        if (variable != null) return variable;
        Var created = isInCell(name) ? createCell(name) : out.function.newVar("$" + name);
        namedVariables.put(name, created);
        if (isPrivateGlobalName.test(name)) privateGlobalCells.put(created, createCell(name));
        return created;
    }

    private Var createCell(String name) {
        Var cell = out.function.newVar("%cell:" + name);
        out.emitAtEntry(() ->
                out.emitStore(Op.Store.BIND, cell, out.emitCall(RuntimeHelper.GET_CELL, getTable(), Const.of(name))));
        return cell;
    }

    /** Creates a compiler-generated variable, which is released after the named variables. */
    Var createSyntheticVariable(String name) {
        Var variable = out.function.newVar("%" + name);
        syntheticVariables.add(variable);
        return variable;
    }

    /** Binds the variable {@code name} to its initial value. */
    void initializeVariable(String name, Operand content) {
        if (hasTable())
            out.emitVoidCall(RuntimeHelper.BIND_CELL, getVariable(name).createUse(), content);
        else out.emitStore(Op.Store.BIND, getVariable(name), content);
    }

    /**
     * Reads {@code name} for capture by an arrow function or thunk, without forcing it. The result is a value, a thunk
     * or undefined.
     */
    Operand emitCapture(String name) {
        if (isInCell(name))
            return out.emitCall(RuntimeHelper.CAPTURE_CELL, getVariable(name).createUse(), Const.of(isLazy(name)));
        if (isLazy(name))
            return out.emitWithResult(Op.Move.ANY, List.of(getVariable(name).createUse()));
        return out.emitWithResult(
                new Op.Call(RuntimeHelper.CAPTURE_VARIABLE, 0, Types.MIXED & ~Types.REF_COUNTED),
                List.of(getVariable(name).createUse()));
    }

    void releaseVariables() {
        privateGlobalCells.forEach((variable, cell) -> out.emitUpdate(
                variable, new Op.Call(RuntimeHelper.MOVE_TO_CELL, Types.UNDEFINED, Types.UNDEFINED), cell.createUse()));
        for (Var variable : table == null ? namedVariables.values() : List.of(table))
            out.emitStore(Op.Store.END, variable);
        for (Var variable : syntheticVariables) out.emitStore(Op.Store.END, variable);
    }
}
