package phpjvm.stdlib.reflection;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.ClassConstant;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.ConstantInfo;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.PhpObject;
import phpjvm.stdlib.core.AttributeClasses;

/** Reflects a class constant. The nested classes reflect unit and backed enum cases. */
@BuiltinClass(
        value = "ReflectionClassConstant",
        interfaces = "Reflector",
        flags = Reflection.REFLECTOR_FLAGS,
        properties = {
            @BuiltinClass.Prop(name = "name", type = "string"),
            @BuiltinClass.Prop(name = "class", type = "string")
        })
public class ReflectionClassConstant extends AbstractReflector {
    @BuiltinConstant
    public static final long IS_PUBLIC = Flags.PUBLIC;

    @BuiltinConstant
    public static final long IS_PROTECTED = Flags.PROTECTED;

    @BuiltinConstant
    public static final long IS_PRIVATE = Flags.PRIVATE;

    @BuiltinConstant
    public static final long IS_FINAL = Flags.FINAL;

    private @Nullable ClassConstant constant;

    public ReflectionClassConstant(PhpClass cls) {
        super(cls);
    }

    static ReflectionClassConstant of(ClassConstant constant, String kind) {
        ReflectionClassConstant reflector = (ReflectionClassConstant)
                constant.owner.context.classes.requireClass(kind).instantiate();
        reflector.setSubject(constant);
        return reflector;
    }

    static @Nullable TypeInfo getDeclaredType(ClassConstant constant) {
        for (ConstantInfo own : constant.owner.info.constants())
            if (own.name().equals(constant.info.name())) return constant.owner.resolveRelativeNames(own.type());
        return constant.info.type();
    }

    private void setSubject(ClassConstant subject) {
        constant = subject;
        setPropertyUnchecked("name", subject.info.name());
        setPropertyUnchecked("class", subject.owner.name);
    }

    final ClassConstant getConstant() {
        return Reflection.requireInitialized(constant);
    }

    @Builtin("__construct")
    public void construct(@Named("class") @PhpType("object|string") Object owner, @Named("constant") String name) {
        PhpClass found = Reflection.resolveClass(getContext(), owner, 0);
        ClassConstant subject = found.constants.get(name);
        if (subject == null)
            throw Reflection.createException("Constant " + found.getDisplayName() + "::" + name + " does not exist");
        setSubject(subject);
    }

    @Builtin("__toString")
    public String describe() {
        getName();
        return ClassFormatter.formatConstant(getConstant(), "");
    }

    @Builtin(value = "getName", flags = Flags.TENTATIVE)
    public String getName() {
        getConstant();
        if (getPropertyUnchecked("name") instanceof String name) return name;
        throw Errors.newError(
                "Typed property ReflectionClassConstant::$name must not be accessed before initialization");
    }

    @Builtin(value = "getValue", flags = Flags.TENTATIVE)
    public Object getValue() {
        getName();
        return getConstant().getValue();
    }

    @Builtin(value = "isPublic", flags = Flags.TENTATIVE)
    public boolean isPublic() {
        return getConstant().info.hasFlag(Flags.PUBLIC);
    }

    @Builtin(value = "isPrivate", flags = Flags.TENTATIVE)
    public boolean isPrivate() {
        return getConstant().info.hasFlag(Flags.PRIVATE);
    }

    @Builtin(value = "isProtected", flags = Flags.TENTATIVE)
    public boolean isProtected() {
        return getConstant().info.hasFlag(Flags.PROTECTED);
    }

    @Builtin("isFinal")
    public boolean isFinal() {
        return getConstant().info.hasFlag(Flags.FINAL);
    }

    @Builtin(value = "getModifiers", flags = Flags.TENTATIVE)
    public long getModifiers() {
        return getConstant().info.flags() & (Flags.VISIBILITY | Flags.FINAL);
    }

    @Builtin(value = "getDeclaringClass", flags = Flags.TENTATIVE)
    public ReflectionClass getDeclaringClass() {
        return ReflectionClass.of(getConstant().owner);
    }

    @Builtin(value = "getDocComment", flags = Flags.TENTATIVE)
    @PhpType("string|false")
    public Object getDocComment() {
        return Reflection.getDocCommentOrFalse(
                getConstant().unit, getConstant().info.origin());
    }

    @Builtin("getAttributes")
    public PhpArray getAttributes(@Default("null") @Nullable String name, @Default("0") long flags) {
        ClassConstant subject = getConstant();
        return new Attributes(
                        subject.info.origin(),
                        AttributeClasses.Attribute.TARGET_CLASS_CONSTANT,
                        subject.unit,
                        subject.owner)
                .createReflectors(getContext(), name, flags);
    }

    @Builtin("isEnumCase")
    public boolean isEnumCase() {
        return getConstant().info.hasFlag(Flags.ENUM_CASE);
    }

    @Builtin("isDeprecated")
    public boolean isDeprecated() {
        return getConstant().info.hasFlag(Flags.DEPRECATED);
    }

    @Builtin("hasType")
    public boolean hasType() {
        return getConstant().info.type() != null;
    }

    @Builtin("getType")
    public @Nullable ReflectionType getType() {
        return ReflectionType.of(getContext(), getDeclaredType(getConstant()));
    }

    @BuiltinClass(value = "ReflectionEnumUnitCase", parent = "ReflectionClassConstant")
    public static class UnitCase extends ReflectionClassConstant {
        public UnitCase(PhpClass cls) {
            super(cls);
        }

        @Builtin("__construct")
        public void constructCase(
                @Named("class") @PhpType("object|string") Object owner, @Named("constant") String name) {
            construct(owner, name);
            if (!isEnumCase())
                throw Reflection.createException("Constant " + getConstant().getQualifiedName() + " is not a case");
        }

        @Builtin("getEnum")
        public ReflectionEnum getEnum() {
            return (ReflectionEnum) getDeclaringClass();
        }

        @Builtin("getValue")
        @PhpType("UnitEnum")
        public PhpObject getCase() {
            return (PhpObject) getValue();
        }
    }

    @BuiltinClass(value = "ReflectionEnumBackedCase", parent = "ReflectionEnumUnitCase")
    public static class BackedCase extends UnitCase {
        public BackedCase(PhpClass cls) {
            super(cls);
        }

        @Builtin("__construct")
        public void constructBackedCase(
                @Named("class") @PhpType("object|string") Object owner, @Named("constant") String name) {
            constructCase(owner, name);
            if (getConstant().owner.info.backingType() == 0)
                throw Reflection.createException(
                        "Enum case " + getConstant().getQualifiedName() + " is not a backed case");
        }

        @Builtin("getBackingValue")
        @PhpType("int|string")
        public Object getBackingValue() {
            return Reflection.requireInitialized(getCase().getPropertyUnchecked("value"));
        }
    }
}
