package phpjvm.stdlib.reflection;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.object.PhpObject;

/** Reflects an object's class and its dynamic properties. */
@BuiltinClass(value = "ReflectionObject", parent = "ReflectionClass")
public class ReflectionObject extends ReflectionClass {
    public ReflectionObject(PhpClass cls) {
        super(cls);
    }

    @Builtin("__construct")
    public void constructFor(PhpObject object) {
        setSubject(object.cls);
        setSourceObject(object);
    }
}
