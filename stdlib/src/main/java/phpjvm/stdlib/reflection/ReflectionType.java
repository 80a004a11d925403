package phpjvm.stdlib.reflection;

import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.decl.Types;

/** Reflects a declared type. The nested classes reflect named, union and intersection types. */
@BuiltinClass(value = "ReflectionType", interfaces = "Stringable", flags = Flags.ABSTRACT | Reflection.REFLECTOR_FLAGS)
public class ReflectionType extends AbstractReflector {
    /** The order in which a union lists its built-in members. */
    private static final int[] UNION_MEMBER_ORDER = {
        Types.STATIC,
        Types.CALLABLE,
        Types.OBJECT,
        Types.ARRAY,
        Types.STRING,
        Types.INT,
        Types.FLOAT,
        Types.BOOL,
        Types.TRUE,
        Types.FALSE,
        Types.NULL
    };

    private @Nullable TypeInfo type;

    public ReflectionType(PhpClass cls) {
        super(cls);
    }

    static @Nullable ReflectionType of(Context context, @Nullable TypeInfo type) {
        return type == null ? null : createReflector(context, type);
    }

    static ReflectionType createReflector(Context context, TypeInfo type) {
        int mask = type.mask() & ~Types.NULL;
        int memberCount =
                type.classes().size() + (type.mask() == Types.MIXED || mask == Types.BOOL ? 1 : Integer.bitCount(mask));
        boolean intersects = !type.classes().isEmpty() && type.classes().get(0).size() > 1;
        String kind = memberCount > 1 || (intersects && type.allowsAny(Types.NULL))
                ? "ReflectionUnionType"
                : intersects ? "ReflectionIntersectionType" : "ReflectionNamedType";
        ReflectionType reflector =
                (ReflectionType) context.classes.requireClass(kind).instantiate();
        reflector.type = memberCount > 1 ? type.withoutIterable() : type;
        return reflector;
    }

    final TypeInfo getTypeInfo() {
        return Reflection.requireInitialized(type);
    }

    static String formatType(TypeInfo type) {
        return type.toSource().replace("\\?", "");
    }

    @Builtin(value = "allowsNull", flags = Flags.TENTATIVE)
    public boolean allowsNull() {
        return getTypeInfo().allowsAny(Types.NULL);
    }

    @Builtin("__toString")
    public String describe() {
        return formatType(getTypeInfo());
    }

    @BuiltinClass(value = "ReflectionNamedType", parent = "ReflectionType")
    public static class Named extends ReflectionType {
        public Named(PhpClass cls) {
            super(cls);
        }

        @Builtin(value = "getName", flags = Flags.TENTATIVE)
        public String getName() {
            String text = describe();
            return text.startsWith("?") ? text.substring(1) : text;
        }

        @Builtin(value = "isBuiltin", flags = Flags.TENTATIVE)
        public boolean isBuiltin() {
            return getTypeInfo().classes().isEmpty() && !getTypeInfo().allowsAny(Types.STATIC);
        }
    }

    @BuiltinClass(value = "ReflectionUnionType", parent = "ReflectionType")
    public static class Union extends ReflectionType {
        public Union(PhpClass cls) {
            super(cls);
        }

        @Builtin("getTypes")
        public PhpArray getTypes() {
            int remainingMask = getTypeInfo().mask();
            PhpArray types = new PhpArray();
            for (List<String> names : getTypeInfo().classes())
                types.append(createReflector(getContext(), new TypeInfo(0, List.of(names))));
            for (int member : UNION_MEMBER_ORDER) {
                if ((remainingMask & member) != member) continue;
                types.append(createReflector(getContext(), new TypeInfo(member, List.of())));
                remainingMask &= ~member;
            }
            return types;
        }
    }

    @BuiltinClass(value = "ReflectionIntersectionType", parent = "ReflectionType")
    public static class Intersection extends ReflectionType {
        public Intersection(PhpClass cls) {
            super(cls);
        }

        @Builtin("getTypes")
        public PhpArray getTypes() {
            List<String> names = getTypeInfo().classes().get(0);
            PhpArray types = new PhpArray();
            for (String name : names)
                types.append(createReflector(getContext(), new TypeInfo(0, List.of(List.of(name)))));
            return types;
        }
    }
}
