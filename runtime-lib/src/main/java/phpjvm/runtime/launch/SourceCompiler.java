package phpjvm.runtime.launch;

import phpjvm.runtime.unit.CompiledUnit;
import phpjvm.runtime.unit.MetadataDecoder;
import phpjvm.runtime.unit.MetadataEncoder;

/** Compiles source at run time, in a jar that includes the compiler. */
public interface SourceCompiler {
    /** Encodes the class of a jar's compiler with the {@code argument} of its public constructor. */
    static String encodeState(Class<? extends SourceCompiler> implementation, String argument) {
        return new MetadataEncoder()
                .writeString(implementation.getName())
                .writeString(argument)
                .toString();
    }

    /** Instantiates the compiler that {@link #encodeState} encoded in {@code state}. */
    static SourceCompiler createCompiler(String state, ClassLoader loader) throws ReflectiveOperationException {
        MetadataDecoder in = new MetadataDecoder(state);
        return Class.forName(in.readString(), true, loader)
                .asSubclass(SourceCompiler.class)
                .getConstructor(String.class)
                .newInstance(in.readString());
    }

    /**
     * Compiles {@code source} under the file name {@code name}. {@code startsInPhp} is true if it has no opening tag.
     */
    CompiledUnit compile(String source, String name, boolean startsInPhp);
}
