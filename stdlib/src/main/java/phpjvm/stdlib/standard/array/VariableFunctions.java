package phpjvm.stdlib.standard.array;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.PreferRef;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Cell;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.SymbolTable;
import phpjvm.runtime.value.Values;

/** compact() and extract(). */
public final class VariableFunctions {
    @BuiltinConstant
    public static final long EXTR_OVERWRITE = 0;

    @BuiltinConstant
    public static final long EXTR_SKIP = 1;

    @BuiltinConstant
    public static final long EXTR_PREFIX_SAME = 2;

    @BuiltinConstant
    public static final long EXTR_PREFIX_ALL = 3;

    @BuiltinConstant
    public static final long EXTR_PREFIX_INVALID = 4;

    @BuiltinConstant
    public static final long EXTR_PREFIX_IF_EXISTS = 5;

    @BuiltinConstant
    public static final long EXTR_IF_EXISTS = 6;

    @BuiltinConstant
    public static final long EXTR_REFS = 256;

    private VariableFunctions() {}

    @Builtin("compact")
    public static PhpArray compact(
            Caller caller, SymbolTable variables, @PhpType("") Object varName, @PhpType("") Object... varNames) {
        PhpArray found = new PhpArray();
        try {
            for (int i = 0; i <= varNames.length; i++) {
                collectVariables(found, caller, variables, i == 0 ? varName : varNames[i - 1], i + 1, List.of());
            }
        } catch (UnwindException thrown) {
            throw Entries.freePartialResult(thrown, found);
        }
        return found;
    }

    private static void collectVariables(
            PhpArray found, Caller caller, SymbolTable variables, Object names, int argument, List<Object> visited) {
        if (names instanceof String name) {
            Object value = name.equals("this") ? caller.getThisObject() : variables.get(name);
            if (value != null) found.put(name, value);
            else if (!name.equals("this")) BuiltinErrors.raiseWarning("Undefined variable $" + name);
        } else if (names instanceof PhpArray list) {
            if (visited.contains(list)) throw Errors.newError("Recursion detected");
            List<Object> path = new ArrayList<>(visited);
            path.add(list);
            for (int position = list.getFirstPosition(); position >= 0; position = list.getNextPosition(position)) {
                collectVariables(found, caller, variables, list.getValueAt(position), argument, path);
            }
        } else {
            BuiltinErrors.raiseWarning("Argument #" + argument + " must be string or array of strings, "
                    + Values.getValueName(names) + " given");
        }
    }

    @Builtin("extract")
    public static long extract(
            SymbolTable variables,
            @PreferRef @PhpType("array") Ref array,
            @Default("EXTR_OVERWRITE") long flags,
            @PhpType("string") @Default("\"\"") @Nullable String prefix) {
        long mode = flags & ~EXTR_REFS;
        if (mode < EXTR_OVERWRITE || mode > EXTR_IF_EXISTS) {
            throw BuiltinErrors.newArgumentValueError(2, "must be a valid extract type");
        }
        if (prefix == null && mode > EXTR_SKIP && mode < EXTR_IF_EXISTS) {
            throw BuiltinErrors.newArgumentValueError(3, "is required when using this extract type");
        }
        if (prefix != null && !prefix.isEmpty() && !isIdentifier(prefix)) {
            throw BuiltinErrors.newArgumentValueError(3, "must be a valid identifier");
        }
        boolean binds = mode != flags;
        PhpArray source = RefCounts.retainAndGet(binds ? array.getWritableArray() : (PhpArray) array.value);
        long count = 0;
        try {
            for (int position = source.getFirstPosition(); position >= 0; position = source.getNextPosition(position)) {
                String name = computeVariableName(variables, source.getKeyAt(position), mode, prefix + "_");
                if (name == null || !isIdentifier(name)) continue;
                if (name.equals("this")) throw Errors.newError("Cannot re-assign $this");
                if (binds) variables.getCell(name).bind(source.makeReferenceAt(position));
                else variables.getCell(name).set(source.getValueAt(position));
                count++;
            }
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(source);
        }
        source.release();
        return count;
    }

    /** Returns the name of the variable that receives the entry, or Java null if the entry is skipped. */
    private static @Nullable String computeVariableName(SymbolTable variables, Object key, long mode, String prefix) {
        if (mode == EXTR_PREFIX_ALL) return key.equals("") ? null : prefix + key;
        if (!(key instanceof String name)) return mode == EXTR_PREFIX_INVALID ? prefix + key : null;
        if (mode == EXTR_OVERWRITE) return name;
        boolean isThis = name.equals("this");
        if (mode == EXTR_PREFIX_INVALID) return isIdentifier(name) && !isThis ? name : prefix + name;
        Cell cell = variables.findCell(name);
        boolean exists = cell != null && cell.value != null;
        if (mode == EXTR_SKIP) return exists || isThis ? null : name;
        if (mode == EXTR_PREFIX_SAME) return exists || isThis ? prefix + name : name;
        if (mode == EXTR_IF_EXISTS) return exists ? name : null;
        // A variable that the function references but has not assigned is extracted without the prefix.
        return exists ? prefix + name : cell != null ? name : null;
    }

    private static boolean isIdentifier(String name) {
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (!Ascii.isIdentifierStart(c) && (i == 0 || !Ascii.isDigit(c))) return false;
        }
        return !name.isEmpty();
    }
}
