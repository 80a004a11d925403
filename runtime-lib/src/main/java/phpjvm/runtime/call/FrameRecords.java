package phpjvm.runtime.call;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Bits;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.annotation.Tag;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.error.TraceBuilder;
import phpjvm.runtime.value.TaggedValue;

/**
 * The receivers and arguments of the active calls of one fiber, which the JVM's stack does not expose. Only programs that
 * can observe them record them. {@link TraceBuilder} matches the records with the JVM's frames.
 *
 * <p>A record is a header slot followed by one tagged value for each argument, and is identified by its index. The header
 * has the receiver and, in its bits, the fields that {@link #encodeHeader} packs. A record owns no references, so recording
 * changes no lifetimes. Removed records are not cleared, because the next call at that depth often stores the same
 * objects, and testing for that is cheaper than the garbage collector's write barrier.
 */
public final class FrameRecords {
    /** The count of passed arguments in a record without arguments. */
    public static final int NOT_RECORDED = -1;

    private static final int COUNT_BITS = 20;
    private static final int COUNT_MASK = (1 << COUNT_BITS) - 1;
    private static final int KEY_MASK = (1 << (Long.SIZE - 2 * COUNT_BITS)) - 1;

    /** The key of a record whose callee is an object in its last slot. */
    private static final int OBJECT_KEY = 0;

    private @Nullable Object[] values = {};
    private long[] bits = {};
    private int size;

    /** While this fiber is active, the records of the code that resumed it. */
    public @Nullable FrameRecords resumer;

    /**
     * A copy of one record.
     *
     * @param callee the {@link #computeKey key} of a compiled function, the name of a built-in that compiled code calls
     *     directly, or the {@link FunctionBody} of a call that Java code records
     * @param arguments the raw values, with null for an undefined one; empty unless the copy includes arguments
     */
    public record Entry(Object callee, @Nullable Object self, int passedCount, List<@Nullable Object> arguments) {}

    /** Returns a hash of a compiled function that tells its records from those of the functions around it on the stack. */
    public static int computeKey(String name, int id) {
        return ((name.hashCode() * 31 + id) & (KEY_MASK >> 1)) + 1;
    }

    public static long encodeHeader(int key, int argumentSlots, int passedCount) {
        return ((long) key << (2 * COUNT_BITS)) | ((long) argumentSlots << COUNT_BITS) | (passedCount - NOT_RECORDED);
    }

    private static int getSlotCount(long header) {
        return 1 + ((int) (header >>> COUNT_BITS) & COUNT_MASK);
    }

    /** Makes the runtime record its own calls. The top-level code of a recording file calls this first. */
    @Operation(effect = Operation.Effect.NONE)
    public static void enableRecording(Context context) {
        context.recordsFrames = true;
    }

    @Operation(effect = Operation.Effect.NONE)
    public static long enterFunction(Context context, @Tag @Nullable Object self, long header) {
        return context.frameRecords.pushRecord(self, header);
    }

    @Operation(effect = Operation.Effect.NONE)
    public static long enterBuiltin(Context context, String name, int argumentCount) {
        int record = context.frameRecords.pushRecord(null, encodeHeader(OBJECT_KEY, argumentCount + 1, argumentCount));
        recordArgument(context, record, argumentCount, name, 0);
        return record;
    }

    /** Records a call of {@code body} from Java, with the array that {@link FunctionBody#callN} received. */
    public static int enterBody(FunctionBody body, @Nullable Object self, @Nullable Object[] arguments) {
        int record =
                body.context.frameRecords.pushRecord(self, encodeHeader(OBJECT_KEY, 2, Math.min(arguments.length, 1)));
        recordArgument(body.context, record, 0, arguments, 0);
        recordArgument(body.context, record, 1, body, 0);
        return record;
    }

    /** Removes {@code record} and all later ones. Repeating the call has no effect. */
    @Operation(effect = Operation.Effect.NONE)
    public static void leaveFrame(Context context, int record) {
        context.frameRecords.size = record;
    }

    /** Records an optional parameter's value on entry, where an undefined one was not passed. */
    @Operation(effect = Operation.Effect.NONE)
    public static void recordOptionalArgument(
            Context context, int record, int position, @Nullable Object value, @Bits long valueBits) {
        long[] allBits = context.frameRecords.bits;
        if (value != null) allBits[record] = (allBits[record] & ~COUNT_MASK) | (position + 1 - NOT_RECORDED);
        recordArgument(context, record, position, value, valueBits);
    }

    @Operation(effect = Operation.Effect.NONE)
    public static void recordArgument(
            Context context, int record, int position, @Nullable Object value, @Bits long valueBits) {
        FrameRecords records = context.frameRecords;
        int slot = record + 1 + position;
        if (records.values[slot] != value) records.values[slot] = value;
        records.bits[slot] = valueBits;
    }

    /** The declared effect makes the caller own {@code value}. A trace would free an unowned one when it is released. */
    @Operation(effect = Operation.Effect.REENTERS)
    public static void recordBuiltinArgument(
            Context context, int record, int position, Object value, @Bits long valueBits) {
        recordArgument(context, record, position, value, valueBits);
    }

    @Operation(effect = Operation.Effect.NONE)
    public static long getHeader(Context context, int record) {
        return context.frameRecords.bits[record];
    }

    private int pushRecord(@Nullable Object self, long header) {
        int record = size;
        size = record + getSlotCount(header);
        if (size > values.length) growArrays();
        if (values[record] != self) values[record] = self;
        bits[record] = header;
        return record;
    }

    @OutOfLine
    private void growArrays() {
        values = Arrays.copyOf(values, size * 2);
        bits = Arrays.copyOf(bits, size * 2);
    }

    /** Returns the records of this fiber and its resumers, innermost first. Arguments are valid until PHP code runs. */
    public List<Entry> copyEntries(boolean withArguments) {
        if (size == 0 && resumer == null) return List.of();
        List<Entry> entries = new ArrayList<>();
        for (FrameRecords fiber = this; fiber != null; fiber = fiber.resumer) {
            int start = entries.size();
            for (int record = 0; record < fiber.size; record += getSlotCount(fiber.bits[record]))
                entries.add(fiber.copyEntry(record, withArguments));
            Collections.reverse(entries.subList(start, entries.size()));
        }
        return Collections.unmodifiableList(entries);
    }

    /** Returns the innermost record if it belongs to the compiled {@code function}. */
    @Nullable
    Entry copyInnermostEntry(FunctionInfo function) {
        int record = 0;
        while (record < size && record + getSlotCount(bits[record]) < size) record += getSlotCount(bits[record]);
        Entry entry = record < size ? copyEntry(record, true) : null;
        return entry != null && entry.callee.equals(computeKey(function.name(), function.id())) ? entry : null;
    }

    Entry copyEntry(int record, boolean withArguments) {
        long header = bits[record];
        int key = (int) (header >>> (2 * COUNT_BITS));
        int end = record + getSlotCount(header) - (key == OBJECT_KEY ? 1 : 0);
        List<@Nullable Object> arguments = new ArrayList<>(0);
        for (int slot = record + 1; withArguments && slot < end; slot++) {
            Object value = values[slot];
            arguments.add(value == null ? null : TaggedValue.box(value, bits[slot]));
        }
        Object callee = key == OBJECT_KEY ? Objects.requireNonNull(values[end]) : Integer.valueOf(key);
        return new Entry(callee, values[record], ((int) header & COUNT_MASK) + NOT_RECORDED, arguments);
    }
}
