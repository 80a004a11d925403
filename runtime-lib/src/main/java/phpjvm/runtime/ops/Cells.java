package phpjvm.runtime.ops;

import static phpjvm.runtime.annotation.Operation.Effect.NONE;
import static phpjvm.runtime.annotation.Operation.Effect.THROWS;
import static phpjvm.runtime.annotation.Operation.Result.BORROWED;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.Superglobals;
import phpjvm.runtime.annotation.Bits;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.annotation.Running;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.Closure;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.lazy.Thunk;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.unit.UnitTable;
import phpjvm.runtime.value.Cell;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.SymbolTable;
import phpjvm.runtime.value.TaggedValue;

/** Operations on variables that are stored in a symbol table. */
public final class Cells {
    private Cells() {}

    @Operation(effect = NONE, returns = Types.INTERNAL)
    public static SymbolTable newTable() {
        return new SymbolTable();
    }

    @Operation(effect = NONE)
    public static SymbolTable getIncluderTable(Object self) {
        return ((UnitTable.IncludeScope) self).variables();
    }

    @Operation(effect = NONE)
    public static SymbolTable getGlobalTable(Context context) {
        return context.globals;
    }

    @Operation(effect = NONE)
    public static SymbolTable getStaticTable(@Running FunctionBody running, @Nullable Object self) {
        return running.function.hasFlag(Flags.CLOSURE) && self instanceof Closure closure
                ? closure.getStatics()
                : running.function.getStatics();
    }

    /** Not declared pure, because the order of these calls determines the order of the variables in {@code table}. */
    @Operation(effect = THROWS)
    public static Cell getCell(SymbolTable table, String name) {
        return table.getCell(name);
    }

    /**
     * Looks up {@code $$name} for reading. It can resolve {@code $this}, and does not add an entry to {@code table}.
     */
    @Operation(effect = THROWS)
    public static Cell getCellForRead(SymbolTable table, String name, @Nullable Object receiver) {
        Cell cell = table.findCell(name);
        if (cell != null) return cell;
        cell = new Cell(name);
        if (name.equals("this") && receiver instanceof PhpObject) cell.value = receiver;
        return cell;
    }

    @Operation(effect = THROWS)
    public static Cell getCellForWrite(SymbolTable table, String name) {
        if (name.equals("this")) throw Errors.newError("Cannot re-assign $this");
        Cell cell = table.getCell(name);
        if (cell.value instanceof Thunk) throw Errors.newError("Cannot modify lazy parameter $" + name);
        return cell;
    }

    @Operation(effect = NONE)
    public static Cell getSuperglobal(Context context, String name) {
        return Superglobals.getCell(context, name);
    }

    public static PhpArray copyGlobals(Context context) {
        return context.globals.toArray();
    }

    /**
     * Returns the value of {@code cell}. If it is unset, raises a warning that names {@code kind}, unless {@code kind}
     * is null.
     */
    @Operation(effect = THROWS, result = BORROWED)
    public static Object getCellValue(Context context, Cell cell, @Nullable Object kind) {
        Object stored = cell.value;
        if (stored == null || stored instanceof Ref || stored instanceof Thunk)
            return getCellValueSlow(context, cell, kind);
        context.bits = cell.bits;
        return stored;
    }

    @OutOfLine
    private static Object getCellValueSlow(Context context, Cell cell, @Nullable Object kind) {
        if (cell.value instanceof Ref ref) return Variables.dereference(context, ref);
        if (cell.value instanceof Thunk thunk) return thunk.force(context);
        if (kind != null) Errors.raiseWarning("Undefined " + kind + " $" + cell.name);
        return Null.NULL;
    }

    /**
     * Returns the value for a closure to capture, or null if {@code cell} is unset. If {@code keepThunk} is true, a
     * thunk is not forced.
     */
    @Operation(returns = Types.MIXED | Types.INTERNAL | Types.UNDEFINED, result = BORROWED)
    public static @Nullable Object captureCell(Cell cell, boolean keepThunk) {
        Object stored = cell.value;
        if (stored instanceof Thunk thunk && !keepThunk) return thunk.get();
        return stored instanceof Ref ref ? ref.getBoxed() : stored == null ? null : TaggedValue.box(stored, cell.bits);
    }

    public static void assignCell(Cell cell, Object value, @Bits long bits) {
        if (cell.value == value) cell.bits = bits;
        else assignCellSlow(cell, value, bits);
    }

    @OutOfLine
    private static void assignCellSlow(Cell cell, Object value, long bits) {
        if (cell.value instanceof Ref ref) Variables.assignReference(ref, value, bits);
        else cell.assign(value, bits, false);
    }

    /** Returns the result of assigning {@code value} to {@code cell}, whose old value's destructor may have changed it since. */
    @Operation(effect = NONE, result = Operation.Result.BORROWED)
    public static Object getAssignedCellValue(Context context, Cell cell, Object value, @Bits long bits) {
        return Variables.getAssignedValue(context, cell.value, value, bits);
    }

    /** Moves a value, with ownership, into an unset {@code cell}. */
    @Operation(effect = NONE)
    public static @Nullable Object moveToCell(Cell cell, @Nullable Object stored, @Bits long bits) {
        cell.value = stored;
        cell.bits = bits;
        return null;
    }

    public static void bindCell(Cell cell, @Nullable Object stored) {
        cell.bind(stored);
    }

    @Operation(effect = THROWS, result = BORROWED)
    public static Ref getCellReference(Cell cell) {
        return cell.makeReference();
    }

    /** Fetches a variable as a container for {@link ElementWrites}. */
    @Operation(returns = Types.MIXED | Types.REFERENCE, result = BORROWED)
    public static Object fetchCellForWrite(Cell cell, boolean forUnset) {
        Object stored = cell.value;
        Object writable = forUnset ? ElementWrites.separateArray(stored) : ElementWrites.makeWritable(stored);
        if (writable != stored) cell.value = writable;
        return writable == null ? Null.NULL : TaggedValue.box(writable, cell.bits);
    }

    /** Initializes a static variable, unless evaluating its initializer has already set it. */
    public static void initializeStatic(Cell cell, Object value) {
        if (cell.value == null) cell.set(value);
    }
}
