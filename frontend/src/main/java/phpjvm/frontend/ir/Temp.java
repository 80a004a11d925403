package phpjvm.frontend.ir;

/** An intermediate value, released after its last use. It has several definitions only where control flow joins. */
public final class Temp extends Register implements Operand, Comparable<Temp> {
    public int types;

    /**
     * The release order during unwinding, highest first. PHP releases the arguments of the innermost incomplete call,
     * then its receiver, then those of the enclosing calls, and then all other temporaries.
     */
    public int unwindPriority;

    Temp(int id) {
        super(id);
    }

    @Override
    public int types() {
        return types;
    }

    @Override
    public int compareTo(Temp other) {
        return Integer.compare(id, other.id);
    }

    @Override
    public String toString() {
        return "t" + id;
    }
}
