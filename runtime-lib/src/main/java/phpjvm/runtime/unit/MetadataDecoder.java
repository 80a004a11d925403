package phpjvm.runtime.unit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.decl.AttributeInfo;
import phpjvm.runtime.decl.ClassInfo;
import phpjvm.runtime.decl.ConstantInfo;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.Initializer;
import phpjvm.runtime.decl.JavaMethod;
import phpjvm.runtime.decl.Origin;
import phpjvm.runtime.decl.ParamInfo;
import phpjvm.runtime.decl.PropertyInfo;
import phpjvm.runtime.decl.TraitRuleInfo;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.decl.UnitInfo;
import phpjvm.runtime.value.Null;

/** Decodes the output of {@link MetadataEncoder}. It runs at start-up, so it uses loops instead of lambdas. */
public final class MetadataDecoder {
    private final String input;
    private int offset;
    private final List<FunctionInfo> functions = new ArrayList<>();

    public MetadataDecoder(String input) {
        this.input = input;
    }

    /** Decodes an immortal array literal. */
    public static PhpArray decodeLiteral(String encoded) {
        return (PhpArray) new MetadataDecoder(encoded).readValue();
    }

    public boolean hasMore() {
        return offset < input.length();
    }

    private long readLong() {
        long value = 0;
        for (int shift = 0; ; shift += 6) {
            char c = input.charAt(offset++);
            value |= (long) (c & 0x3f) << shift;
            if (c < 0x40) return (value >>> 1) ^ -(value & 1);
        }
    }

    public int readInt() {
        return (int) readLong();
    }

    public String readString() {
        int length = readInt();
        offset += length;
        return length == 0 ? "" : input.substring(offset - length, offset);
    }

    public void skipString() {
        int length = readInt();
        offset += length;
    }

    /** Reads a string and interns it like a code literal, so that keys and names match on the identity test. */
    private String readInternedString() {
        return readString().intern();
    }

    public Object readValue() {
        return switch (readInt()) {
            case Types.NULL -> Null.NULL;
            case Types.FALSE -> false;
            case Types.TRUE -> true;
            case Types.INT -> readLong();
            case Types.FLOAT -> Double.longBitsToDouble(Long.reverse(readLong()));
            case Types.STRING -> readInternedString();
            default -> readArray();
        };
    }

    private PhpArray readArray() {
        int size = readInt();
        boolean packed = readInt() != 0;
        PhpArray array = new PhpArray(packed ? size : 0);
        for (int i = 0; i < size; i++) {
            if (packed) array.append(readValue());
            else array.put(readValue(), readValue());
        }
        return size == 0 ? PhpArray.EMPTY : array.makeLiteral();
    }

    private boolean readBoolean() {
        return readInt() != 0;
    }

    private List<String> readStrings() {
        List<String> strings = new ArrayList<>();
        for (int remaining = readInt(); remaining > 0; remaining--) strings.add(readInternedString());
        return strings;
    }

    private List<Integer> readInts() {
        List<Integer> numbers = new ArrayList<>();
        for (int remaining = readInt(); remaining > 0; remaining--) numbers.add(readInt());
        return numbers;
    }

    private @Nullable TypeInfo readType() {
        if (!readBoolean()) return null;
        int mask = readInt();
        List<List<String>> classes = new ArrayList<>();
        for (int remaining = readInt(); remaining > 0; remaining--) classes.add(readStrings());
        return new TypeInfo(mask, classes);
    }

    private @Nullable Initializer readInitializer() {
        if (!readBoolean()) return null;
        int function = readInt();
        String text = readString();
        return new Initializer(readBoolean() ? readValue() : null, function, text);
    }

    private Origin readOrigin() {
        int line = readInt();
        int endLine = readInt();
        String docComment = readString();
        List<AttributeInfo> attributes = new ArrayList<>();
        for (int remaining = readInt(); remaining > 0; remaining--)
            attributes.add(new AttributeInfo(readString(), Objects.requireNonNull(readInitializer()), readInt()));
        return new Origin(line, endLine, docComment, attributes);
    }

    private List<ParamInfo> readParams() {
        List<ParamInfo> params = new ArrayList<>();
        for (int remaining = readInt(); remaining > 0; remaining--)
            params.add(new ParamInfo(readString(), readInt(), readType(), readInitializer(), readOrigin()));
        return params;
    }

    public FunctionInfo readFunction() {
        return new FunctionInfo(
                readInt(),
                readString(),
                readString(),
                readInt(),
                readParams(),
                readType(),
                readParams(),
                readParams(),
                readOrigin(),
                readBoolean()
                        ? new JavaMethod(readString(), readString(), readString(), readString(), readString())
                        : null);
    }

    private FunctionInfo readMethod() {
        int id = readInt();
        return id < 0 ? readFunction() : functions.get(id);
    }

    public ConstantInfo readConstant() {
        return new ConstantInfo(readInternedString(), readInt(), readType(), readInitializer(), readOrigin());
    }

    private PropertyInfo readProperty() {
        return new PropertyInfo(
                readInternedString(),
                readInt(),
                readType(),
                readInitializer(),
                readInt(),
                readBoolean() ? readMethod() : null,
                readBoolean() ? readMethod() : null,
                readOrigin());
    }

    public ClassInfo readClass() {
        int id = readInt();
        String name = readInternedString();
        int flags = readInt();
        String parent = readString();
        List<String> interfaces = readStrings();
        List<String> traits = readStrings();
        List<TraitRuleInfo> rules = new ArrayList<>();
        for (int remaining = readInt(); remaining > 0; remaining--)
            rules.add(new TraitRuleInfo(readString(), readString(), readStrings(), readString(), readInt()));
        List<ConstantInfo> constants = new ArrayList<>();
        for (int remaining = readInt(); remaining > 0; remaining--) constants.add(readConstant());
        List<PropertyInfo> properties = new ArrayList<>();
        for (int remaining = readInt(); remaining > 0; remaining--) properties.add(readProperty());
        List<FunctionInfo> methods = new ArrayList<>();
        for (int remaining = readInt(); remaining > 0; remaining--) methods.add(readMethod());
        return new ClassInfo(
                id,
                name,
                flags,
                parent,
                interfaces,
                traits,
                rules,
                constants,
                properties,
                methods,
                readInt(),
                readString(),
                readString(),
                readOrigin());
    }

    public UnitInfo readUnit() {
        for (int remaining = readInt(); remaining > 0; remaining--) functions.add(readFunction());
        List<ClassInfo> classes = new ArrayList<>();
        for (int remaining = readInt(); remaining > 0; remaining--) classes.add(readClass());
        List<Integer> hoistedFunctions = readInts();
        List<Integer> hoistedClasses = readInts();
        List<UnitInfo.Notice> notices = new ArrayList<>();
        for (int remaining = readInt(); remaining > 0; remaining--)
            notices.add(new UnitInfo.Notice(readInt(), readString(), readInt()));
        return new UnitInfo(functions, classes, hoistedFunctions, hoistedClasses, notices, readInt(), readBoolean());
    }
}
