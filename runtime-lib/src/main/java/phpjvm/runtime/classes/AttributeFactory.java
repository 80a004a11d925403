package phpjvm.runtime.classes;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.decl.AttributeInfo;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.CallStack;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.unit.Unit;
import phpjvm.runtime.value.Null;

/** Creates attribute objects. The constructor is called from the attribute's file and line, and in its typing mode. */
public final class AttributeFactory {
    private AttributeFactory() {}

    /** Returns an unowned instance of {@code cls}. {@code unit} declares {@code attribute}, and is null for a built-in. */
    public static PhpObject newInstance(
            PhpClass cls, AttributeInfo attribute, @Nullable Unit unit, @Nullable PhpClass scope) {
        if (unit == null) return instantiateClass(cls, attribute, null, scope);
        List<CallStack.Frame> outerFrames = cls.context.attributeFrames;
        List<CallStack.Frame> frames = new ArrayList<>(outerFrames);
        frames.addFirst(new CallStack.Frame(unit.info.functions().get(0), "", "", unit, attribute.line()));
        cls.context.attributeFrames = frames;
        try {
            return callFromAttribute(cls, attribute, unit, scope);
        } finally {
            cls.context.attributeFrames = outerFrames;
        }
    }

    /** {@link CallStack} decodes this method's JVM frame as the attribute's location. */
    private static PhpObject callFromAttribute(
            PhpClass cls, AttributeInfo attribute, Unit unit, @Nullable PhpClass scope) {
        return instantiateClass(cls, attribute, unit, scope);
    }

    /** Like {@link #newInstance}, but from the current location. */
    static PhpObject instantiateClass(
            PhpClass cls, AttributeInfo attribute, @Nullable Unit unit, @Nullable PhpClass scope) {
        PhpArray arguments =
                RefCounts.retainAndGet((PhpArray) Unit.evaluateInitializer(attribute.arguments(), unit, scope));
        try {
            if (cls.constructor != null) return callConstructor(cls.instantiate(), cls.constructor, arguments);
            for (int position = arguments.getFirstPosition();
                    position >= 0;
                    position = arguments.getNextPosition(position))
                if (arguments.getKeyAt(position) instanceof String name)
                    throw Errors.newError("Unknown named parameter $" + name);
            return cls.instantiate();
        } finally {
            arguments.release();
        }
    }

    private static PhpObject callConstructor(PhpObject object, PhpFunction constructor, PhpArray arguments) {
        object.retain();
        try {
            if (!constructor.hasFlag(Flags.PUBLIC))
                throw Errors.newError("Call to " + Flags.getVisibilityName(constructor.flags) + " "
                        + constructor.getQualifiedName() + "() from global scope");
            RefCounts.freeIfUnowned(new Callback(constructor.getBody(), object, Null.NULL).callOnce(arguments));
        } catch (UnwindException thrown) {
            object.cancelDestructor();
            throw thrown.releaseDuringUnwind(object);
        }
        return RefCounts.releaseWithoutFree(object);
    }
}
