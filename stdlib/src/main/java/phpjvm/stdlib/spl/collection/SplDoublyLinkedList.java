package phpjvm.stdlib.spl.collection;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.ObjectIterator;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Null;
import phpjvm.stdlib.spl.LegacyReader;
import phpjvm.stdlib.spl.LegacyWriter;
import phpjvm.stdlib.spl.SplObject;
import phpjvm.stdlib.spl.UntypedArguments;

/** SplDoublyLinkedList, SplQueue and SplStack. */
@BuiltinClass(
        value = "SplDoublyLinkedList",
        interfaces = {"Iterator", "Countable", "ArrayAccess", "Serializable"})
public class SplDoublyLinkedList extends SplObject {
    @BuiltinConstant
    public static final long IT_MODE_LIFO = 2;

    @BuiltinConstant
    public static final long IT_MODE_FIFO = 0;

    @BuiltinConstant
    public static final long IT_MODE_DELETE = 1;

    @BuiltinConstant
    public static final long IT_MODE_KEEP = 0;

    private static final long FIXED_DIRECTION = 4;

    private static final class Node {
        /** Null once the node has been removed from the list. */
        @Nullable
        Object value;

        @Nullable
        Node previous;

        @Nullable
        Node next;
    }

    private @Nullable Node head;
    private @Nullable Node tail;
    private int size;
    private long flags;
    private final Cursor cursor = new Cursor();

    public SplDoublyLinkedList(PhpClass cls) {
        super(cls);
        flags = cls.isSubtypeOf("SplStack")
                ? FIXED_DIRECTION | IT_MODE_LIFO
                : cls.isSubtypeOf("SplQueue") ? FIXED_DIRECTION : 0;
    }

    @Override
    protected void forEachOwnedInState(ReferenceVisitor visitor) {
        for (Node node = tail; node != null; node = node.previous) visitor.visit(node.value);
    }

    @Override
    protected void copyStateFrom(PhpObject original) {
        SplDoublyLinkedList other = (SplDoublyLinkedList) original;
        flags = other.flags;
        for (Node node = other.head; node != null; node = node.next) linkNode(getValue(node), null);
        cursor.node = head;
    }

    private static Object getValue(@Nullable Node node) {
        return node == null || node.value == null ? Null.NULL : node.value;
    }

    /** Inserts {@code value} before {@code successor}, or at the end if that is null. */
    private void linkNode(Object value, @Nullable Node successor) {
        Node node = new Node();
        node.value = RefCounts.retainAndGet(value);
        node.next = successor;
        node.previous = successor == null ? tail : successor.previous;
        if (node.previous == null) head = node;
        else node.previous.next = node;
        if (successor == null) tail = node;
        else successor.previous = node;
        size++;
    }

    /** Removes {@code node} and returns its value, which may be unowned. An iteration positioned on the node ends. */
    private Object unlinkNode(Node node) {
        if (node.previous == null) head = node.next;
        else node.previous.next = node.next;
        if (node.next == null) tail = node.previous;
        else node.next.previous = node.previous;
        size--;
        Object value = getValue(node);
        node.value = null;
        node.previous = null;
        node.next = null;
        return RefCounts.releaseWithoutFree(value);
    }

    private Object removeEnd(@Nullable Node end, String action) {
        return unlinkNode(requireNode(end, action));
    }

    private static Node requireNode(@Nullable Node end, String action) {
        if (end == null) throw Errors.newException("RuntimeException", "Can't " + action + " an empty datastructure");
        return end;
    }

    private Node getNodeAt(long index) {
        if (index < 0 || index >= size)
            throw BuiltinErrors.newArgumentError("OutOfRangeException", 1, "is out of range");
        long fromHead = (flags & IT_MODE_LIFO) != 0 ? size - 1 - index : index;
        boolean forward = fromHead < size / 2;
        Node node = Objects.requireNonNull(forward ? head : tail);
        for (long steps = forward ? fromHead : size - 1 - fromHead; steps > 0; steps--) {
            node = Objects.requireNonNull(forward ? node.next : node.previous);
        }
        return node;
    }

    private PhpArray listElements() {
        PhpArray elements = new PhpArray(size);
        for (Node node = head; node != null; node = node.next) elements.append(getValue(node));
        return elements;
    }

    @Override
    public final long countElements() {
        return isOverridden("count") ? super.countElements() : size;
    }

    @Override
    public final void writeElement(@Nullable Object key, Object value) {
        if (key != null || isOverridden("offsetset")) super.writeElement(key, value);
        else linkNode(BufferedString.flatten(value), null);
    }

    @Override
    public final ObjectIterator createIterator(boolean byReference) {
        Cursor iterationCursor = new Cursor();
        iterationCursor.fixedFlags = flags;
        return createIterator(iterationCursor, byReference);
    }

    @Builtin(value = "add", flags = Flags.TENTATIVE)
    public void add(long index, Object value) {
        linkNode(value, index == size ? null : getNodeAt(index));
    }

    @Builtin(value = "pop", flags = Flags.TENTATIVE)
    public Object pop() {
        return removeEnd(tail, "pop from");
    }

    @Builtin(value = "shift", flags = Flags.TENTATIVE)
    public Object shift() {
        return removeEnd(head, "shift from");
    }

    @Builtin(value = "push", flags = Flags.TENTATIVE)
    public void push(Object value) {
        linkNode(value, null);
    }

    @Builtin(value = "unshift", flags = Flags.TENTATIVE)
    public void unshift(Object value) {
        linkNode(value, head);
    }

    @Builtin(value = "top", flags = Flags.TENTATIVE)
    public Object top() {
        return getValue(requireNode(tail, "peek at"));
    }

    @Builtin(value = "bottom", flags = Flags.TENTATIVE)
    public Object bottom() {
        return getValue(requireNode(head, "peek at"));
    }

    @Builtin(value = "__debugInfo", flags = Flags.TENTATIVE)
    public PhpArray debugInfo() {
        PhpArray info = getMangledProperties();
        info.put(manglePrivateName("SplDoublyLinkedList", "flags"), flags);
        info.put(manglePrivateName("SplDoublyLinkedList", "dllist"), listElements());
        return info;
    }

    @Builtin(value = "count", flags = Flags.TENTATIVE)
    public long count() {
        return size;
    }

    @Builtin(value = "isEmpty", flags = Flags.TENTATIVE)
    public boolean isEmpty() {
        return countElements() == 0;
    }

    @Builtin(value = "setIteratorMode", flags = Flags.TENTATIVE)
    public long setIteratorMode(long mode) {
        if ((flags & FIXED_DIRECTION) != 0 && ((flags ^ mode) & IT_MODE_LIFO) != 0) {
            throw Errors.newException(
                    "RuntimeException", "Iterators' LIFO/FIFO modes for SplStack/SplQueue objects are frozen");
        }
        flags = (mode & (IT_MODE_LIFO | IT_MODE_DELETE)) | (flags & FIXED_DIRECTION);
        return flags;
    }

    @Builtin(value = "getIteratorMode", flags = Flags.TENTATIVE)
    public long getIteratorMode() {
        return flags;
    }

    @Builtin(value = "offsetExists", flags = Flags.TENTATIVE)
    public boolean offsetExists(@PhpType("") Object index) {
        long number = UntypedArguments.toInt(index);
        return number >= 0 && number < size;
    }

    @Builtin(value = "offsetGet", flags = Flags.TENTATIVE)
    public Object offsetGet(@PhpType("") Object index) {
        return getValue(getNodeAt(UntypedArguments.toInt(index)));
    }

    @Builtin(value = "offsetSet", flags = Flags.TENTATIVE)
    public void offsetSet(@PhpType("") Object index, Object value) {
        if (index == Null.NULL) {
            linkNode(value, null);
            return;
        }
        Node node = getNodeAt(UntypedArguments.coerceArgument(index, "?int", Long.class));
        Object old = node.value;
        node.value = RefCounts.retainAndGet(value);
        RefCounts.release(old);
    }

    @Builtin(value = "offsetUnset", flags = Flags.TENTATIVE)
    public void offsetUnset(@PhpType("") Object index) {
        Node node = getNodeAt(UntypedArguments.toInt(index));
        if (cursor.node == node) cursor.node = null;
        RefCounts.freeIfUnowned(unlinkNode(node));
    }

    @Builtin(value = "rewind", flags = Flags.TENTATIVE)
    public void rewind() {
        cursor.rewind();
    }

    @Builtin(value = "current", flags = Flags.TENTATIVE)
    public Object current() {
        return cursor.current();
    }

    @Builtin(value = "key", flags = Flags.TENTATIVE)
    public long key() {
        return cursor.index;
    }

    @Builtin(value = "prev", flags = Flags.TENTATIVE)
    public void prev() {
        cursor.moveCursor((flags & IT_MODE_LIFO) == 0);
    }

    @Builtin(value = "next", flags = Flags.TENTATIVE)
    public void next() {
        cursor.next();
    }

    @Builtin(value = "valid", flags = Flags.TENTATIVE)
    public boolean valid() {
        return cursor.node != null;
    }

    @Builtin(value = "unserialize", flags = Flags.TENTATIVE | Flags.RESOLVES_NAMES)
    public void unserialize(String data) {
        if (data.isEmpty()) return;
        while (size > 0) RefCounts.freeIfUnowned(pop());
        try (LegacyReader reader = new LegacyReader(getContext(), data)) {
            flags = reader.readValue(Long.class);
            while (reader.skipIfPresent(':')) linkNode(reader.readValue(Object.class), null);
            reader.expectEnd();
        }
    }

    @Builtin(value = "serialize", flags = Flags.TENTATIVE)
    public String serialize() {
        try (LegacyWriter writer = new LegacyWriter(getContext())) {
            writer.writeValue("", flags);
            for (Node node = head; node != null; node = node.next) writer.writeValue(":", getValue(node));
            return writer.getText();
        }
    }

    @Builtin(value = "__serialize", flags = Flags.TENTATIVE)
    public PhpArray save() {
        return PhpArray.of(flags, listElements(), getMangledProperties());
    }

    @Builtin(value = "__unserialize", flags = Flags.TENTATIVE)
    public void restore(PhpArray data) {
        if (!(data.get(0) instanceof Long savedFlags
                && data.get(1) instanceof PhpArray elements
                && data.get(2) instanceof PhpArray members)) throw createInvalidDataError();
        flags = savedFlags;
        for (int position = elements.getFirstPosition(); position >= 0; position = elements.getNextPosition(position))
            linkNode(elements.getValueAt(position), null);
        loadMembers(members);
    }

    /** An iteration position. The list has one for its Iterator methods, and each foreach creates its own. */
    private final class Cursor implements IteratorMethods {
        @Nullable
        Node node;

        long index;

        /** The mode at the start of a foreach loop, or -1 for the list's own cursor, which follows the current mode. */
        long fixedFlags = -1;

        private long getMode() {
            return fixedFlags < 0 ? flags : fixedFlags;
        }

        @Override
        public void rewind() {
            boolean backward = (getMode() & IT_MODE_LIFO) != 0;
            node = backward ? tail : head;
            index = backward ? size - 1 : 0;
        }

        @Override
        public boolean valid() {
            return node != null && node.value != null;
        }

        @Override
        public Object current() {
            return getValue(node);
        }

        @Override
        public Object key() {
            return index;
        }

        @Override
        public void next() {
            moveCursor((getMode() & IT_MODE_LIFO) != 0);
        }

        void moveCursor(boolean backward) {
            if (node == null) return;
            boolean deletes = (getMode() & IT_MODE_DELETE) != 0;
            node = backward ? node.previous : node.next;
            index += backward ? -1 : deletes ? 0 : 1;
            if (deletes && size > 0) RefCounts.freeIfUnowned(removeEnd(backward ? tail : head, ""));
        }
    }

    @BuiltinClass(value = "SplQueue", parent = "SplDoublyLinkedList")
    public static final class SplQueue {
        private SplQueue() {}

        @Builtin(value = "enqueue", flags = Flags.TENTATIVE)
        public static void enqueue(@This SplDoublyLinkedList queue, Object value) {
            queue.linkNode(value, null);
        }

        @Builtin(value = "dequeue", flags = Flags.TENTATIVE)
        public static Object dequeue(@This SplDoublyLinkedList queue) {
            return queue.removeEnd(queue.head, "shift from");
        }
    }

    @BuiltinClass(value = "SplStack", parent = "SplDoublyLinkedList")
    public static final class SplStack {}
}
