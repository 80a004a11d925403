package phpjvm.runtime.unit;

import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.call.TraitFrame;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.UnitInfo;
import phpjvm.runtime.object.PhpObject;

/** One compiled file. The compiler generates a subclass in the package of the file's function classes. */
public abstract class CompiledUnit {
    public final UnitInfo info;

    protected CompiledUnit(String encodedInfo) {
        info = new MetadataDecoder(encodedInfo).readUnit();
    }

    public static CompiledUnit instantiate(String className, ClassLoader loader) {
        return GeneratedClasses.instantiate(className, loader, CompiledUnit.class);
    }

    // These return Object so that the JVM's verifier does not load every class that they instantiate.

    /** Creates the {@link FunctionBody} of the function {@code id}. */
    protected abstract Object newFunctionBody(int id, PhpFunction function);

    /** Creates a {@link PhpObject} with the layout of the class {@code classId}. */
    protected abstract Object newPrototype(int classId, PhpClass cls);

    /** Creates the {@link TraitFrame} subclass with the given {@code number}. */
    protected abstract Object newTraitFrame(int number, FunctionBody target);
}
