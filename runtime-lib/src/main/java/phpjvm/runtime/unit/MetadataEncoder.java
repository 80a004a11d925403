package phpjvm.runtime.unit;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.decl.ClassInfo;
import phpjvm.runtime.decl.ConstantInfo;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.Initializer;
import phpjvm.runtime.decl.Origin;
import phpjvm.runtime.decl.ParamInfo;
import phpjvm.runtime.decl.PropertyInfo;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.decl.UnitInfo;
import phpjvm.runtime.value.Values;

/** Encodes declarations and literals as a string constant for a class file. {@link MetadataDecoder} decodes it. */
public final class MetadataEncoder {
    private final StringBuilder out = new StringBuilder();

    @Override
    public String toString() {
        return out.toString();
    }

    /**
     * Writes a zigzag varint with six bits per char and a continuation bit, so that most chars take one byte in a class
     * file.
     */
    public MetadataEncoder writeNumber(long value) {
        long remaining = (value << 1) ^ (value >> 63);
        for (; (remaining >>> 6) != 0; remaining >>>= 6) out.append((char) ((remaining & 0x3f) | 0x40));
        out.append((char) remaining);
        return this;
    }

    public MetadataEncoder writeString(String value) {
        writeNumber(value.length());
        out.append(value);
        return this;
    }

    /** Writes a scalar, or an array of such values. */
    public MetadataEncoder writeValue(Object value) {
        writeNumber(Values.getType(value));
        if (value instanceof Long integer) writeNumber(integer);
        else if (value instanceof Double real) writeNumber(Long.reverse(Double.doubleToRawLongBits(real)));
        else if (value instanceof String text) writeString(text);
        else if (value instanceof PhpArray array) writeArray(array);
        return this;
    }

    private void writeArray(PhpArray array) {
        writeNumber(array.size()).writeNumber(array.isPacked() ? 1 : 0);
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position)) {
            if (!array.isPacked()) writeValue(array.getKeyAt(position));
            writeValue(array.getValueAt(position));
        }
    }

    private <T> MetadataEncoder writeList(List<T> items, Consumer<? super T> item) {
        writeNumber(items.size());
        items.forEach(item);
        return this;
    }

    private <T> MetadataEncoder writeOptional(@Nullable T present, Consumer<T> item) {
        return writeList(present == null ? List.of() : List.of(present), item);
    }

    private MetadataEncoder writeType(@Nullable TypeInfo type) {
        return writeOptional(
                type,
                it -> writeNumber(it.mask()).writeList(it.classes(), names -> writeList(names, this::writeString)));
    }

    private MetadataEncoder writeInitializer(@Nullable Initializer initializer) {
        return writeOptional(
                initializer,
                it -> writeNumber(it.function()).writeString(it.text()).writeOptional(it.value(), this::writeValue));
    }

    private MetadataEncoder writeOrigin(Origin origin) {
        return writeNumber(origin.line())
                .writeNumber(origin.endLine())
                .writeString(origin.docComment())
                .writeList(
                        origin.attributes(),
                        it -> writeString(it.name())
                                .writeInitializer(it.arguments())
                                .writeNumber(it.line()));
    }

    private void writeParam(ParamInfo param) {
        writeString(param.name())
                .writeNumber(param.flags())
                .writeType(param.type())
                .writeInitializer(param.initializer())
                .writeOrigin(param.origin());
    }

    public MetadataEncoder writeFunction(FunctionInfo function) {
        return writeNumber(function.id())
                .writeString(function.name())
                .writeString(function.className())
                .writeNumber(function.flags())
                .writeList(function.params(), this::writeParam)
                .writeType(function.returnType())
                .writeList(function.captures(), this::writeParam)
                .writeList(function.statics(), this::writeParam)
                .writeOrigin(function.origin())
                .writeOptional(
                        function.java(),
                        it -> writeString(it.owner())
                                .writeString(it.name())
                                .writeString(it.descriptor())
                                .writeString(it.adapter())
                                .writeString(it.parameterKinds()));
    }

    /** Writes a user method as its id in the unit's function table, and a built-in method in full. */
    private void writeMethod(FunctionInfo method) {
        writeNumber(method.hasFlag(Flags.BUILTIN) ? -1 : method.id());
        if (method.hasFlag(Flags.BUILTIN)) writeFunction(method);
    }

    public MetadataEncoder writeConstant(ConstantInfo constant) {
        return writeString(constant.name())
                .writeNumber(constant.flags())
                .writeType(constant.type())
                .writeInitializer(constant.initializer())
                .writeOrigin(constant.origin());
    }

    private void writeProperty(PropertyInfo property) {
        writeString(property.name())
                .writeNumber(property.flags())
                .writeType(property.type())
                .writeInitializer(property.initializer())
                .writeNumber(property.field())
                .writeOptional(property.getHook(), this::writeMethod)
                .writeOptional(property.setHook(), this::writeMethod)
                .writeOrigin(property.origin());
    }

    public MetadataEncoder writeClass(ClassInfo info) {
        return writeNumber(info.id())
                .writeString(info.name())
                .writeNumber(info.flags())
                .writeString(info.parent())
                .writeList(info.interfaces(), this::writeString)
                .writeList(info.traits(), this::writeString)
                .writeList(
                        info.traitRules(),
                        it -> writeString(it.trait())
                                .writeString(it.method())
                                .writeList(it.excluded(), this::writeString)
                                .writeString(it.alias())
                                .writeNumber(it.flags()))
                .writeList(info.constants(), this::writeConstant)
                .writeList(info.properties(), this::writeProperty)
                .writeList(info.methods(), this::writeMethod)
                .writeNumber(info.backingType())
                .writeString(info.layout())
                .writeString(info.parentLayout())
                .writeOrigin(info.origin());
    }

    public MetadataEncoder writeUnit(UnitInfo unit) {
        return writeList(unit.functions(), this::writeFunction)
                .writeList(unit.classes(), this::writeClass)
                .writeList(unit.hoistedFunctions(), id -> writeNumber(id))
                .writeList(unit.hoistedClasses(), id -> writeNumber(id))
                .writeList(
                        unit.notices(),
                        it -> writeNumber(it.level()).writeString(it.message()).writeNumber(it.line()))
                .writeNumber(unit.haltOffset())
                .writeNumber(unit.observesCycleCollection() ? 1 : 0);
    }
}
