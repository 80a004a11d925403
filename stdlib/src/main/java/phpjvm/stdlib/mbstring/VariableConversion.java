package phpjvm.stdlib.mbstring;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.ByReference;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Ref;
import phpjvm.stdlib.standard.string.Warnings;

/** Implements mb_convert_variables(). An instance is one traversal that replaces the strings in the variables. */
public final class VariableConversion {
    private final UnaryOperator<String> converter;
    private final Set<Object> activeContainers = Collections.newSetFromMap(new IdentityHashMap<>());
    private boolean recursive;

    private VariableConversion(UnaryOperator<String> converter) {
        this.converter = converter;
    }

    @Builtin("mb_convert_variables")
    public static @PhpType("string|false") Object convertVariables(
            String toEncoding, @PhpType("array|string") Object fromEncoding, Ref var, @ByReference Object... vars) {
        Encoding target = MbSettings.resolveEncoding(toEncoding, 1);
        List<Encoding> candidates = MbSettings.getCurrent().parseEncodingList(fromEncoding, 2);
        List<String> strings = new ArrayList<>();
        VariableConversion collector = new VariableConversion(string -> {
            strings.add(string);
            return string;
        });
        collector.visitAll(var, vars);
        if (collector.recursive) return Warnings.warnAndReturnFalse("Cannot handle recursive references");
        Encoding source = Conversion.detectSource(strings, candidates);
        if (source == null) return Warnings.warnAndReturnFalse("Unable to detect encoding");
        new VariableConversion(string -> Conversion.convertString(string, source, target)).visitAll(var, vars);
        return source.name();
    }

    private void visitAll(Ref first, Object[] others) {
        first.set(visitValue(first.get()));
        for (Object other : others) ((Ref) other).set(visitValue(((Ref) other).get()));
    }

    /** Returns {@code value} itself if it is unchanged or is an object, which is modified in place. */
    private Object visitValue(Object value) {
        if (value instanceof String string) return converter.apply(string);
        if (!(value instanceof PhpArray || value instanceof PhpObject)) return value;
        if (!activeContainers.add(value)) recursive = true;
        if (recursive) return value;
        Object result = value instanceof PhpObject object ? visitObject(object) : visitArray((PhpArray) value);
        activeContainers.remove(value);
        return result;
    }

    private PhpArray visitArray(PhpArray array) {
        PhpArray changed = null;
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position)) {
            Object item = visitValue(array.getValueAt(position));
            if (!isChanged(item, array.getValueAt(position))) continue;
            if (changed == null) changed = array.copy();
            changed.setAt(position, item);
        }
        return changed == null ? array : changed;
    }

    private PhpObject visitObject(PhpObject object) {
        for (String name : phpjvm.runtime.object.PropertyAccess.getVisibleNames(object, object.cls)) {
            Object old = object.getPropertyUnchecked(name);
            if (old == null) continue;
            Object item = visitValue(old);
            if (isChanged(item, old)) object.setPropertyUnchecked(name, item);
        }
        return object;
    }

    private static boolean isChanged(Object newValue, Object oldValue) {
        return !newValue.equals(oldValue);
    }
}
