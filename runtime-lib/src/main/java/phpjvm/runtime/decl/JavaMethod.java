package phpjvm.runtime.decl;

/**
 * The Java method that implements a built-in.
 *
 * @param owner the internal name of its class
 * @param adapter the binary name of the generated class that calls it with an argument array
 * @param parameterKinds one of this class's char constants per Java parameter
 */
public record JavaMethod(String owner, String name, String descriptor, String adapter, String parameterKinds) {
    public static final char CONTEXT = 'x';
    public static final char CALLER = 'c';
    public static final char VARIABLES = 'v';
    public static final char PASSED_ARGUMENTS = 'p';
    public static final char THIS = 't';

    /** An argument coerced to the parameter's type. */
    public static final char VALUE = 'a';

    /** Same as {@link #VALUE}, but PHP null is passed as Java null. */
    public static final char NULLABLE = 'n';

    /** A string in either representation. */
    public static final char CHAR_SEQUENCE = 's';

    public static final char CALLABLE = 'f';

    /** The remaining arguments, as a Java array. */
    public static final char REST = 'r';

    /** The remaining arguments, including named ones, as a PHP array. */
    public static final char NAMED_REST = 'k';

    public boolean hasParameterKind(char kind) {
        return parameterKinds.indexOf(kind) >= 0;
    }

    public static boolean isInjected(char kind) {
        return kind == CONTEXT || kind == CALLER || kind == VARIABLES || kind == PASSED_ARGUMENTS || kind == THIS;
    }

    /** Returns the kind of the Java parameter that receives the argument at {@code position}. */
    public char getParameterKindAt(int position) {
        int remaining = position;
        for (int i = 0; i < parameterKinds.length(); i++) {
            if (!isInjected(parameterKinds.charAt(i)) && remaining-- == 0) return parameterKinds.charAt(i);
        }
        return parameterKinds.charAt(parameterKinds.length() - 1);
    }
}
