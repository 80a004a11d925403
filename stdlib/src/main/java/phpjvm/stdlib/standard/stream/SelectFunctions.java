package phpjvm.stdlib.standard.stream;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.value.Ref;
import phpjvm.stdlib.standard.os.Deadline;
import phpjvm.stdlib.standard.os.Descriptor;
import phpjvm.stdlib.standard.os.OsConstants;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.os.Poller;

/** stream_select(). */
public final class SelectFunctions {
    /** How often a stream without a descriptor, such as an embedding application's input, is tested. */
    private static final double RETEST_SECONDS = 0.002;

    private static final int NOT_POLLED = -1;

    /** An element of one of the three arrays. */
    private record Watch(Object key, PhpStream stream, int events, int pollIndex) {
        boolean isReady(Poller poller) {
            if (pollIndex != NOT_POLLED) return poller.isReady(pollIndex);
            return events != OsConstants.POLLPRI && stream.backend.isReady(events == OsConstants.POLLOUT);
        }

        boolean hasBufferedInput() {
            return events == OsConstants.POLLIN && (stream.getBufferedCount() > 0 || stream.backend.hasBufferedInput());
        }
    }

    private SelectFunctions() {}

    @Builtin("stream_select")
    @PhpType("int|false")
    public static Object streamSelect(
            Context context,
            @PhpType("?array") Ref read,
            @PhpType("?array") Ref write,
            @PhpType("?array") Ref except,
            @Nullable Long seconds,
            @Default("null") @Nullable Long microseconds) {
        Poller poller = new Poller();
        List<Watch> watches = new ArrayList<>();
        try {
            addWatches(read, OsConstants.POLLIN, poller, watches);
            addWatches(write, OsConstants.POLLOUT, poller, watches);
            addWatches(except, OsConstants.POLLPRI, poller, watches);
            if (watches.isEmpty()) throw Errors.newValueError("No stream arrays were passed");
            Deadline deadline = toDeadline(seconds, microseconds == null ? 0 : microseconds);
            context.output.flush();
            // As in PHP, streams with buffered input are returned without testing the others.
            List<Watch> ready = watches.stream().filter(Watch::hasBufferedInput).toList();
            if (ready.isEmpty()) ready = waitForAny(watches, poller, deadline);
            replaceArray(read, OsConstants.POLLIN, ready);
            replaceArray(write, OsConstants.POLLOUT, ready);
            replaceArray(except, OsConstants.POLLPRI, ready);
            return (long) ready.size();
        } catch (IOException e) {
            BuiltinErrors.raiseWarning("Unable to select [" + OsError.getErrno(e) + "]: " + OsError.getReason(e));
            return false;
        }
    }

    private static List<Watch> waitForAny(List<Watch> watches, Poller poller, Deadline deadline) throws OsError {
        boolean allPolled = watches.stream().allMatch(watch -> watch.pollIndex != NOT_POLLED);
        Deadline interval = allPolled ? deadline : Deadline.IMMEDIATE;
        while (true) {
            poller.waitUntilReady(interval);
            List<Watch> ready =
                    watches.stream().filter(watch -> watch.isReady(poller)).toList();
            if (!ready.isEmpty() || deadline.isExpired()) return ready;
            Poller.checkInterrupt();
            interval = deadline.selectEarlier(Deadline.ofSeconds(RETEST_SECONDS));
        }
    }

    private static Deadline toDeadline(@Nullable Long seconds, long microseconds) {
        if (seconds == null) {
            if (microseconds == 0) return Deadline.NEVER;
            throw BuiltinErrors.newArgumentValueError(5, "must be null when argument #4 ($seconds) is null");
        }
        if (seconds < 0) throw BuiltinErrors.newArgumentValueError(4, "must be greater than or equal to 0");
        if (microseconds < 0) throw BuiltinErrors.newArgumentValueError(5, "must be greater than or equal to 0");
        return Deadline.ofSeconds(seconds + microseconds / 1e6);
    }

    private static void addWatches(Ref argument, int events, Poller poller, List<Watch> watches) throws IOException {
        if (!(argument.get() instanceof PhpArray array)) return;
        for (int index = array.getFirstPosition(); index >= 0; index = array.getNextPosition(index)) {
            if (!(array.getValueAt(index) instanceof PhpStream stream) || stream.isClosed())
                throw Streams.createInvalidResourceError("stream");
            if (!checkSelectable(stream.backend)) continue;
            Descriptor descriptor = stream.backend.getPollableDescriptor();
            int pollIndex = descriptor == null ? NOT_POLLED : poller.addDescriptor(descriptor, events);
            watches.add(new Watch(array.getKeyAt(index), stream, events, pollIndex));
        }
    }

    /** Returns true if {@code backend} is selectable; otherwise warns and returns false. */
    static boolean checkSelectable(StreamBackend backend) {
        if (backend.isSelectable()) return true;
        BuiltinErrors.raiseWarning(
                "Cannot represent a stream of type " + backend.getStreamType() + " as a select()able descriptor");
        return false;
    }

    private static void replaceArray(Ref argument, int events, List<Watch> ready) {
        if (!(argument.get() instanceof PhpArray)) return;
        PhpArray streams = new PhpArray();
        for (Watch watch : ready) if (watch.events == events) streams.put(watch.key, watch.stream);
        argument.set(streams);
    }
}
