package phpjvm.stdlib.standard.output;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.Output;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.call.CallableResolver;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.gc.Traceable;
import phpjvm.runtime.value.Values;

/** A context's stack of output buffers. It is installed as the output layer only while it is not empty. */
public final class OutputBuffers implements Output.BufferStack, Traceable {
    private static final long WRITE = OutputConstants.PHP_OUTPUT_HANDLER_WRITE;
    private static final long CLEAN = OutputConstants.PHP_OUTPUT_HANDLER_CLEAN;
    private static final long FINAL = OutputConstants.PHP_OUTPUT_HANDLER_FINAL;

    private final Context context;
    private final List<OutputBuffer> stack = new ArrayList<>();
    private boolean inHandler;
    private boolean handlerProducedOutput;

    public OutputBuffers(Context context) {
        this.context = context;
    }

    static OutputBuffers of(Context context) {
        return context.output.bufferStack instanceof OutputBuffers buffers
                ? buffers
                : context.getState(OutputBuffers.class);
    }

    /** Returns the buffers, outermost first. */
    List<OutputBuffer> getBuffers() {
        return stack;
    }

    @Nullable
    OutputBuffer getTop() {
        return stack.isEmpty() ? null : stack.getLast();
    }

    void pushBuffer(@Nullable Callback handler, long chunkSize, long flags) {
        checkNotInHandler();
        RefCounts.retain(handler);
        String name = handler == null ? "default output handler" : CallableResolver.getCallableName(handler.value);
        addBuffer(new OutputBuffer(name, handler, null, stack.size(), chunkSize, flags));
    }

    void pushInternalBuffer(String name, OutputBuffer.InternalHandler handler) {
        checkNotInHandler();
        addBuffer(new OutputBuffer(name, null, handler, stack.size(), 0, OutputConstants.PHP_OUTPUT_HANDLER_STDFLAGS));
    }

    private void addBuffer(OutputBuffer buffer) {
        stack.add(buffer);
        context.output.bufferStack = this;
    }

    @Override
    public void write(String bytes) {
        writeBelow(stack.size(), bytes);
    }

    private void writeBelow(int level, String bytes) {
        if (bytes.isEmpty()) return;
        int index = Math.min(level, stack.size()) - 1;
        while (index >= 0 && stack.get(index).hasFlag(OutputBuffer.DISABLED)) index--;
        if (index < 0) {
            context.output.writeDirectly(bytes);
            return;
        }
        OutputBuffer buffer = stack.get(index);
        buffer.appendBytes(bytes);
        if (inHandler) handlerProducedOutput = true;
        else if (buffer.hasFullChunk()) processBuffer(buffer, WRITE);
    }

    void flushBuffer(OutputBuffer buffer) {
        processBuffer(buffer, OutputConstants.PHP_OUTPUT_HANDLER_FLUSH);
    }

    void cleanBuffer(OutputBuffer buffer) {
        processBuffer(buffer, CLEAN);
    }

    /** Removes the top buffer. */
    void popBuffer(OutputBuffer buffer, boolean discards) {
        processBuffer(buffer, discards ? FINAL | CLEAN : FINAL);
    }

    /**
     * Passes the contents of {@code buffer} through its handler, and writes the result to the next level unless
     * {@code operation} has the CLEAN flag.
     */
    private void processBuffer(OutputBuffer buffer, long operation) {
        checkNotInHandler();
        UnwindException pending = null;
        String processed = null;
        try {
            if (!buffer.hasFlag(OutputBuffer.DISABLED))
                processed = invokeHandler(buffer, operation, (operation & CLEAN) != 0);
        } catch (UnwindException thrown) {
            pending = thrown;
        }
        if (processed == null) {
            buffer.disableHandler();
            processed = buffer.drainContents();
        } else {
            buffer.flags |= OutputBuffer.PROCESSED;
            buffer.contents.truncate(0);
        }
        boolean ends = (operation & FINAL) != 0 && stack.remove(buffer);
        if (stack.isEmpty()) context.output.bufferStack = null;
        try {
            if ((operation & CLEAN) == 0) writeBelow(buffer.level, processed);
        } catch (UnwindException thrown) {
            pending = thrown.chainPending(pending);
        }
        UnwindException.throwIfPending(ends ? RefCounts.release(pending, buffer.handler) : pending);
    }

    /** Returns the handler's output, or null if the handler returns false. */
    private @Nullable String invokeHandler(OutputBuffer buffer, long operation, boolean discards) {
        long phase =
                buffer.hasFlag(OutputBuffer.STARTED) ? operation : operation | OutputConstants.PHP_OUTPUT_HANDLER_START;
        if (buffer.handler == null) {
            buffer.flags |= OutputBuffer.STARTED;
            String contents = discards ? "" : buffer.drainContents();
            return buffer.internalHandler == null
                    ? contents
                    : buffer.internalHandler.transformChunk(contents, (operation & FINAL) != 0);
        }
        inHandler = true;
        handlerProducedOutput = false;
        Object result = null;
        try {
            result = RefCounts.retainAndGet(buffer.handler.call(buffer.contents.toString(), phase));
            if (handlerProducedOutput) reportHandlerOutput(buffer);
            return result instanceof Boolean keeps ? (keeps ? "" : null) : Values.toStr(result);
        } finally {
            inHandler = false;
            buffer.flags |= OutputBuffer.STARTED;
            RefCounts.release(result);
        }
    }

    /**
     * Disables {@code buffer} while the deprecation is raised, or the message would be discarded with the handler's
     * output.
     */
    private static void reportHandlerOutput(OutputBuffer buffer) {
        buffer.flags |= OutputBuffer.DISABLED;
        BuiltinErrors.raiseDeprecation("Producing output from user output handler " + buffer.name + " is deprecated");
        buffer.flags &= ~OutputBuffer.DISABLED;
    }

    private void checkNotInHandler() {
        if (!inHandler) return;
        stack.clear();
        context.output.bufferStack = null;
        throw Errors.reportFatal(BuiltinErrors.getFunctionName()
                + "(): Cannot use output buffering in output buffering display handlers");
    }

    @Override
    public void endAll() {
        popAll(false);
    }

    @Override
    public void discardAll() {
        popAll(true);
    }

    private void popAll(boolean discards) {
        UnwindException pending = null;
        for (OutputBuffer buffer = getTop(); buffer != null; buffer = getTop()) {
            try {
                popBuffer(buffer, discards);
            } catch (UnwindException thrown) {
                pending = thrown.chainPending(pending);
            }
        }
        UnwindException.throwIfPending(pending);
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        for (OutputBuffer buffer : stack) {
            visitor.visit(buffer.handler);
            visitor.visitBuffer(buffer.contents.length());
        }
    }
}
