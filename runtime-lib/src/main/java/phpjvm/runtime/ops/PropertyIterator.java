package phpjvm.runtime.ops;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.ObjectIterator;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.object.PropertyAccess;
import phpjvm.runtime.value.Ref;

/** foreach over the visible properties of an object that is not Traversable. */
final class PropertyIterator extends ObjectIterator {
    private final PhpObject object;
    private final @Nullable PhpClass scope;
    private final List<String> names = new ArrayList<>();
    private int position = -1;

    PropertyIterator(PhpObject object, @Nullable PhpClass scope) {
        this.object = RefCounts.retainAndGet(object);
        this.scope = scope;
    }

    private PropertyAccess getCurrentProperty() {
        return PropertyAccess.of(object, names.get(position), scope);
    }

    @Override
    public void rewind() {
        moveNext();
    }

    @Override
    public void moveNext() {
        do {
            if (++position == names.size()) addNewNames();
        } while (isValid() && !getCurrentProperty().isPresent());
    }

    /** Appends the properties that the loop body has added. */
    private void addNewNames() {
        Set<String> seen = new HashSet<>(names);
        for (String name : PropertyAccess.getVisibleNames(object, scope)) if (seen.add(name)) names.add(name);
    }

    @Override
    public boolean isValid() {
        return position < names.size();
    }

    @Override
    public Object getCurrent() {
        return getCurrentProperty().readValue();
    }

    @Override
    public Ref getCurrentReference() {
        return getCurrentProperty().getIterationReference();
    }

    @Override
    public Object getKey() {
        // A dynamic property with a mangled name is unmangled like a declared one.
        String name = names.get(position);
        return name.startsWith("\0") ? name.substring(name.lastIndexOf('\0') + 1) : name;
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        visitor.visit(object);
    }
}
