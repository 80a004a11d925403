package phpjvm.stdlib.core;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.object.PropertyAccess;
import phpjvm.runtime.value.Null;

/** The attribute classes that the language defines. */
public final class AttributeClasses {
    private static final int SEALED = Flags.FINAL | Flags.NO_DYNAMIC_PROPERTIES;
    private static final int PUBLIC_READONLY = Flags.PUBLIC | Flags.READONLY;

    private AttributeClasses() {}

    private static void initializeProperty(PhpObject object, String property, @Nullable Object value) {
        PropertyAccess.of(object, property, object.cls).writeValue(value == null ? Null.NULL : value, true);
    }

    @BuiltinClass(
            value = "Attribute",
            flags = Flags.FINAL,
            attributeTargets = Attribute.TARGET_CLASS,
            properties = @BuiltinClass.Prop(name = "flags", type = "int"))
    public static final class Attribute {
        @BuiltinConstant
        public static final long TARGET_CLASS = 1;

        @BuiltinConstant
        public static final long TARGET_FUNCTION = 2;

        @BuiltinConstant
        public static final long TARGET_METHOD = 4;

        @BuiltinConstant
        public static final long TARGET_PROPERTY = 8;

        @BuiltinConstant
        public static final long TARGET_CLASS_CONSTANT = 16;

        @BuiltinConstant
        public static final long TARGET_PARAMETER = 32;

        @BuiltinConstant
        public static final long TARGET_CONSTANT = 64;

        @BuiltinConstant
        public static final long TARGET_ALL = 127;

        @BuiltinConstant
        public static final long IS_REPEATABLE = 128;

        private Attribute() {}

        @Builtin("__construct")
        public static void construct(@This PhpObject self, @Default("Attribute::TARGET_ALL") long flags) {
            self.setPropertyUnchecked("flags", flags);
        }
    }

    @BuiltinClass(value = "ReturnTypeWillChange", flags = Flags.FINAL, attributeTargets = Attribute.TARGET_METHOD)
    public static final class ReturnTypeWillChange extends ParameterlessAttribute {}

    @BuiltinClass(value = "AllowDynamicProperties", flags = Flags.FINAL, attributeTargets = Attribute.TARGET_CLASS)
    public static final class AllowDynamicProperties extends ParameterlessAttribute {}

    @BuiltinClass(value = "SensitiveParameter", flags = SEALED, attributeTargets = Attribute.TARGET_PARAMETER)
    public static final class SensitiveParameter extends ParameterlessAttribute {}

    @BuiltinClass(
            value = "Override",
            flags = SEALED,
            attributeTargets = Attribute.TARGET_METHOD | Attribute.TARGET_PROPERTY)
    public static final class OverrideAttribute extends ParameterlessAttribute {}

    @BuiltinClass(value = "DelayedTargetValidation", flags = SEALED, attributeTargets = Attribute.TARGET_ALL)
    public static final class DelayedTargetValidation {}

    /** Base class of the attributes whose constructor has no parameters. */
    public abstract static class ParameterlessAttribute {
        @Builtin("__construct")
        public static void construct(@This PhpObject self) {}
    }

    @BuiltinClass(
            value = "Deprecated",
            flags = SEALED,
            attributeTargets = Attribute.TARGET_CLASS
                    | Attribute.TARGET_FUNCTION
                    | Attribute.TARGET_METHOD
                    | Attribute.TARGET_CLASS_CONSTANT
                    | Attribute.TARGET_CONSTANT,
            properties = {
                @BuiltinClass.Prop(name = "message", type = "?string", flags = PUBLIC_READONLY),
                @BuiltinClass.Prop(name = "since", type = "?string", flags = PUBLIC_READONLY)
            })
    public static final class DeprecatedAttribute {
        private DeprecatedAttribute() {}

        @Builtin("__construct")
        public static void construct(
                @This PhpObject self,
                @Default("null") @Nullable String message,
                @Default("null") @Nullable String since) {
            initializeProperty(self, "message", message);
            initializeProperty(self, "since", since);
        }
    }

    @BuiltinClass(
            value = "NoDiscard",
            flags = SEALED,
            attributeTargets = Attribute.TARGET_FUNCTION | Attribute.TARGET_METHOD,
            properties = @BuiltinClass.Prop(name = "message", type = "?string", flags = PUBLIC_READONLY))
    public static final class NoDiscard {
        private NoDiscard() {}

        @Builtin("__construct")
        public static void construct(@This PhpObject self, @Default("null") @Nullable String message) {
            initializeProperty(self, "message", message);
        }
    }

    @BuiltinClass(
            value = "SensitiveParameterValue",
            flags = SEALED | Flags.NOT_SERIALIZABLE,
            properties = @BuiltinClass.Prop(name = "value", type = "mixed", flags = Flags.PRIVATE | Flags.READONLY))
    public static final class SensitiveParameterValue extends PhpObject {
        public SensitiveParameterValue(PhpClass cls) {
            super(cls);
        }

        @Builtin("__construct")
        public void construct(Object value) {
            initializeProperty(this, "value", value);
        }

        @Builtin("getValue")
        public Object getValue() {
            return PropertyAccess.of(this, "value", cls).readValue();
        }

        @Builtin("__debugInfo")
        @Override
        public PhpArray toArray() {
            return PhpArray.EMPTY;
        }
    }
}
