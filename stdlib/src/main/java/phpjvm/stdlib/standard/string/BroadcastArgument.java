package phpjvm.stdlib.standard.string;

import phpjvm.runtime.array.PhpArray;

/**
 * An argument that is either a scalar applied to every element of another argument, or an array with one value per
 * element.
 */
public final class BroadcastArgument {
    private final Object argument;
    private final Object defaultValue;
    private int position;

    public BroadcastArgument(Object argument, Object defaultValue) {
        this.argument = argument;
        this.defaultValue = defaultValue;
        this.position = argument instanceof PhpArray array ? array.getFirstPosition() : 0;
    }

    public Object getNextValue() {
        if (!(argument instanceof PhpArray array)) return argument;
        if (position < 0) return defaultValue;
        Object value = array.getValueAt(position);
        position = array.getNextPosition(position);
        return value;
    }
}
