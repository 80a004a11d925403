package phpjvm.stdlib.reflection;

import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.ClassConstant;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.PhpObject;

/** Reflects an enum. */
@BuiltinClass(value = "ReflectionEnum", parent = "ReflectionClass")
public class ReflectionEnum extends ReflectionClass {
    public ReflectionEnum(PhpClass cls) {
        super(cls);
    }

    @Builtin("__construct")
    public void constructEnum(@PhpType("object|string") Object objectOrClass) {
        construct(objectOrClass);
        if (!isEnum())
            throw Errors.newException("ReflectionException", "Class \"" + getName() + "\" is not an enum", -1);
    }

    private ReflectionClassConstant reflectCase(ClassConstant constant) {
        return ReflectionClassConstant.of(constant, isBacked() ? "ReflectionEnumBackedCase" : "ReflectionEnumUnitCase");
    }

    @Builtin("hasCase")
    public boolean hasCase(String name) {
        ClassConstant constant = getSubject().constants.get(name);
        return constant != null && constant.info.hasFlag(Flags.ENUM_CASE);
    }

    @Builtin("getCase")
    @PhpType("ReflectionEnumUnitCase")
    public PhpObject getCase(String name) {
        ClassConstant constant = getSubject().constants.get(name);
        if (constant == null) throw Reflection.createException("Case " + getName() + "::" + name + " does not exist");
        if (!hasCase(name)) throw Reflection.createException(getName() + "::" + name + " is not a case");
        return reflectCase(constant);
    }

    @Builtin("getCases")
    public PhpArray getCases() {
        PhpArray cases = new PhpArray();
        for (ClassConstant constant : getSubject().constants.values())
            if (constant.info.hasFlag(Flags.ENUM_CASE)) cases.append(reflectCase(constant));
        return cases;
    }

    @Builtin("isBacked")
    public boolean isBacked() {
        return getSubject().info.backingType() != 0;
    }

    @Builtin("getBackingType")
    @PhpType("?ReflectionNamedType")
    public @Nullable PhpObject getBackingType() {
        return isBacked()
                ? ReflectionType.createReflector(
                        getContext(), new TypeInfo(getSubject().info.backingType(), List.of()))
                : null;
    }
}
