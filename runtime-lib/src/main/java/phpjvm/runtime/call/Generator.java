package phpjvm.runtime.call;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Bits;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.CallStack;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.GracefulExitException;
import phpjvm.runtime.error.ThrowableObject;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.ObjectIterator;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.object.Traversal;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.TaggedValue;
import phpjvm.runtime.value.Values;

/** A Generator object: a suspended {@link HeapFrame} and the last yielded key and value. */
public final class Generator extends PhpObject {
    private final FunctionBody body;
    private final HeapFrame frame;

    /** The function's {@code self}, which the frame borrows. */
    private @Nullable Object self;

    private Object value = Null.NULL;
    private long valueBits;
    private Object key = Null.NULL;
    private long keyBits;
    private long nextKey;
    private @Nullable Object result;

    /** The result of the suspended yield expression. Owned until the frame takes it. */
    private Object sentValue = Null.NULL;

    private @Nullable UnwindException injectedException;

    /** The array, Generator or ObjectIterator of the active {@code yield from}. */
    private @Nullable RefCounted delegate;

    private int delegatePosition;
    private int delegateLine;

    /** The receiver and arguments at the call or the last {@code yield from}, if they are recorded. */
    private FrameRecords.@Nullable Entry savedRecord;

    /** The cached chain of delegate generators, outermost first, so that a step does not traverse it. */
    private @Nullable ArrayList<Generator> delegateChain;

    /** While this generator drives a delegate, the previous driver in this fiber. */
    private @Nullable Generator outerDriver;

    /**
     * True right after {@code yield from} starts, when the delegate's current value must be returned before it
     * advances.
     */
    private boolean newlyDelegating;

    /** True if the delegate has returned, so that send() must not replace its result. */
    private boolean hasDelegateResult;

    /** True if a finally block or deferred call is pending at the current yield. */
    private boolean hasPendingCleanup;

    private boolean started;
    private boolean hasValue;
    private boolean advanced;
    private boolean running;
    private boolean driving;
    private boolean finished;
    private boolean forceClosed;

    public Generator(FunctionBody body, HeapFrame frame, @Nullable Object self) {
        super(body.context.getGeneratorClass());
        this.body = body;
        this.frame = frame;
        this.self = self;
        RefCounts.retain(self);
        // The time of a generator's destruction is observable only if it has cleanup code.
        if (body.function.hasFlag(Flags.HAS_CLEANUP)) requestDestructor();
    }

    public PhpFunction getFunction() {
        return body.function;
    }

    /** Returns the function's {@code self}. A receiver is released when the generator finishes. */
    public @Nullable Object getSelf() {
        return self;
    }

    public boolean isFinished() {
        return finished;
    }

    // Methods that the compiled body calls.

    /** Keeps a copy of the {@link FrameRecords} entry with the handle {@code record}, for traces while it is suspended. */
    @Operation(effect = Operation.Effect.NONE)
    public void saveRecord(int record) {
        savedRecord = body.context.frameRecords.copyEntry(record, true);
    }

    /** Called before each yield of a function that has a finally block or a defer. */
    @Operation(effect = Operation.Effect.THROWS)
    public void prepareYield(boolean hasCleanup) {
        if (forceClosed) throw Errors.newError("Cannot yield from finally in a force-closed generator");
        hasPendingCleanup = hasCleanup;
    }

    public void yieldValue(Object newValue, @Bits long bits) {
        yieldEntry(TaggedValue.INT, nextKey, newValue, bits);
    }

    public void yieldEntry(Object newKey, @Bits long newKeyBits, Object newValue, @Bits long newValueBits) {
        if (TaggedValue.isInt(newKey)) nextKey = Math.max(nextKey, TaggedValue.toInt(newKey, newKeyBits) + 1);
        setCurrentEntry(newKey, newKeyBits, newValue, newValueBits);
    }

    private void setCurrentEntry(Object newKey, long newKeyBits, Object newValue, long newValueBits) {
        hasValue = true;
        valueBits = newValueBits;
        keyBits = newKeyBits;
        if (value != newValue || key != newKey) replaceCurrentEntry(newKey, newValue);
    }

    @OutOfLine
    private void replaceCurrentEntry(Object newKey, Object newValue) {
        Object oldValue = value;
        Object oldKey = key;
        if (oldValue != newValue) value = RefCounts.retainAndGet(newValue);
        if (oldKey != newKey) key = RefCounts.retainAndGet(newKey);
        UnwindException.throwIfPending(RefCounts.release(
                RefCounts.release(null, oldValue == newValue ? null : oldValue), oldKey == newKey ? null : oldKey));
    }

    @Operation(effect = Operation.Effect.REENTERS)
    public void yieldFrom(Object source, int line, boolean hasCleanup) {
        if (forceClosed) throw Errors.newError("Cannot use \"yield from\" in a force-closed generator");
        if (!Traversal.isIterable(source))
            throw Errors.newError("Can use \"yield from\" only with arrays and Traversables");
        if (source instanceof Generator inner) {
            if (inner.getInnermost() == this)
                throw Errors.newError("Impossible to yield from the Generator being currently run");
            if (inner.finished) {
                throw Errors.newError(
                        "Generator passed to yield from was aborted without proper return and is unable to continue");
            }
        }
        delegate = RefCounts.retainAndGet(
                source instanceof PhpObject object && !(object instanceof Generator)
                        ? object.createIterator(false)
                        : (RefCounted) source);
        delegatePosition = -1;
        delegateLine = line;
        if (body.context.recordsFrames) savedRecord = body.context.frameRecords.copyInnermostEntry(body.function.info);
        hasPendingCleanup = hasCleanup;
        newlyDelegating = source instanceof Generator;
    }

    /** Returns the owned result of the resumed yield expression, or throws the injected exception. */
    @Operation(result = Operation.Result.OWNED)
    public Object takeSentValue() {
        UnwindException thrown = injectedException;
        if (thrown != null) {
            injectedException = null;
            throw thrown;
        }
        Object taken = sentValue;
        if (taken != Null.NULL) sentValue = Null.NULL;
        return taken;
    }

    // The methods of PHP's Generator class.

    private void ensureStarted() {
        if (!started) runToFirstYield();
    }

    @OutOfLine
    private void runToFirstYield() {
        try {
            resumeInnermost();
        } finally {
            advanced = false;
        }
    }

    /** Advances to the next value. */
    private void resumeInnermost() {
        resumeFrom(getInnermost());
    }

    private void resumeFrom(Generator innermost) {
        if (finished) return;
        advanced = true;
        if (innermost == this && !running) {
            runStep();
            if (!finished && delegate instanceof Generator) resumeChain(findInnermost());
        } else {
            resumeChain(innermost);
        }
        newlyDelegating = false;
    }

    @OutOfLine
    private void resumeChain(Generator innermost) {
        Generator current = innermost;
        while (!(newlyDelegating && current != this && current.hasValue && current.injectedException == null)) {
            if (current.running) throw Errors.newError("Cannot resume an already running generator");
            if (current == this) runStep();
            else driveDelegate(current);
            if (finished || !(current.finished || current.delegate instanceof Generator)) break;
            current = findInnermost();
        }
    }

    /** Runs only this generator, until it yields, finishes, or starts delegating to another generator. */
    private void runStep() {
        started = true;
        hasDelegateResult = false;
        running = true;
        try {
            do {
                if (delegate != null && stepDelegate(delegate)) return;
                runBody();
            } while (delegate != null && !(delegate instanceof Generator));
        } finally {
            running = false;
        }
    }

    /**
     * Steps the delegate {@code inner}. Stack traces find this method by name and insert the delegating generators'
     * frames.
     */
    private void driveDelegate(Generator inner) {
        startDriving();
        inner.advanced = true;
        inner.retain();
        UnwindException thrown = null;
        try {
            inner.runStep();
        } catch (UnwindException unwind) {
            thrown = unwind;
        } finally {
            stopDriving();
        }
        thrown = RefCounts.release(thrown, inner);
        if (thrown != null) findInnermostAfterFailure(thrown).injectException(thrown);
    }

    private void startDriving() {
        outerDriver = body.context.drivingGenerator;
        body.context.drivingGenerator = this;
        driving = true;
    }

    private void stopDriving() {
        body.context.drivingGenerator = outerDriver;
        outerDriver = null;
        driving = false;
    }

    private void runBody() {
        Object returned;
        try {
            returned = body.resumeFrame(frame);
        } catch (UnwindException thrown) {
            throw Objects.requireNonNull(markFinished(thrown));
        }
        if (frame.state == HeapFrame.NOT_SUSPENDED) {
            result = TaggedValue.box(returned, body.context.bits);
            UnwindException.throwIfPending(markFinished(null));
        }
    }

    @OutOfLine
    private @Nullable UnwindException markFinished(@Nullable UnwindException pending) {
        finished = true;
        // A closure lives as long as its generator.
        if (self instanceof Closure) return pending;
        Object oldSelf = self;
        self = null;
        return RefCounts.release(pending, oldSelf);
    }

    /**
     * Advances an array or iterator delegate and returns true if it has a value. An exception is injected into the
     * body.
     */
    @OutOfLine
    private boolean stepDelegate(RefCounted source) {
        try {
            if (injectedException == null && stepEntries(source)) return true;
        } catch (UnwindException thrown) {
            injectedException = thrown;
        }
        endDelegation();
        return false;
    }

    private void endDelegation() {
        RefCounted source = delegate;
        delegate = null;
        injectedException = RefCounts.release(injectedException, source);
    }

    private void injectException(UnwindException thrown) {
        injectedException = thrown.chainPending(injectedException);
    }

    private void setSentValue(Object sentValue) {
        Object old = this.sentValue;
        this.sentValue = RefCounts.retainAndGet(sentValue);
        RefCounts.release(old);
    }

    private boolean stepEntries(RefCounted source) {
        setSentValue(Null.NULL);
        if (source instanceof PhpArray array) {
            delegatePosition = array.getNextPosition(delegatePosition);
            if (delegatePosition >= 0)
                setCurrentEntry(array.getKeyAt(delegatePosition), 0, array.getValueAt(delegatePosition), 0);
            return delegatePosition >= 0;
        }
        ObjectIterator iterator = (ObjectIterator) source;
        boolean first = delegatePosition < 0;
        delegatePosition = 0;
        return driveDelegate(iterator, first);
    }

    /** Advances {@code iterator}. Stack traces find this method by name and insert this generator's frame. */
    private boolean driveDelegate(ObjectIterator iterator, boolean first) {
        startDriving();
        try {
            if (!iterator.advance(first)) return false;
            setCurrentEntry(Null.NULL, 0, iterator.getCurrent(), 0);
            setCurrentEntry(iterator.getKey(), 0, value, 0);
            return true;
        } finally {
            stopDriving();
        }
    }

    /**
     * Returns the generator whose yield is current. If a shared delegate has thrown, the exception propagates from
     * here.
     */
    public Generator getInnermost() {
        return delegate instanceof Generator ? resolveInnermostDelegate() : this;
    }

    @OutOfLine
    private Generator resolveInnermostDelegate() {
        Generator found = findInnermost();
        if (found.injectedException == null || found.running) return found;
        resumeFrom(found);
        return getInnermost();
    }

    private Generator findInnermost() {
        return findInnermostAfterFailure(null);
    }

    /** Returns the innermost unfinished generator, after passing it the result of its finished delegate. */
    @OutOfLine
    private Generator findInnermostAfterFailure(@Nullable UnwindException failure) {
        if (delegateChain == null) delegateChain = new ArrayList<>();
        while (!delegateChain.isEmpty() && delegateChain.getLast().finished) delegateChain.removeLast();
        Generator last = delegateChain.isEmpty() ? this : delegateChain.getLast();
        while (last.delegate instanceof Generator inner) {
            if (inner.finished) {
                last.takeDelegateResult(inner, failure != null);
                break;
            }
            delegateChain.add(inner);
            last = inner;
        }
        return last;
    }

    private void takeDelegateResult(Generator inner, boolean isFailureKnown) {
        if (inner.result != null) {
            if (inner.hasValue) setCurrentEntry(key, keyBits, inner.value, inner.valueBits);
            setSentValue(inner.result);
            hasDelegateResult = true;
        } else if (!isFailureKnown) {
            ThrownException abortedException = Errors.newException(
                    "ClosedGeneratorException", "Generator yielded from aborted, no return value available");
            injectException(abortedException.withCalleeFrame(body.function, delegateLine));
        }
        endDelegation();
    }

    /** Adds to {@code groups} the delegating frames of the driving generator {@code innermost} and of those outside it. */
    public static void addDelegatingFrames(@Nullable Generator innermost, List<List<CallStack.Frame>> groups) {
        for (Generator driver = innermost; driver != null; driver = driver.outerDriver) {
            List<CallStack.Frame> frames = new ArrayList<>();
            for (Generator outer = driver; outer.delegate instanceof Generator inner; outer = inner)
                frames.add(outer.getDelegatingFrame());
            if (frames.isEmpty()) frames.add(driver.getDelegatingFrame());
            Collections.reverse(frames);
            groups.add(frames);
        }
    }

    private CallStack.Frame getDelegatingFrame() {
        return createFrame(delegateLine);
    }

    private CallStack.Frame createFrame(int line) {
        return CallStack.Frame.of(
                body.function,
                line,
                savedRecord != null
                        ? savedRecord
                        : new FrameRecords.Entry(body.function, self, FrameRecords.NOT_RECORDED, List.of()));
    }

    /** Returns the frames of this generator and its delegate generators, innermost first. */
    public List<CallStack.Frame> getFrames() {
        Generator innermost = getInnermost();
        List<CallStack.Frame> frames = new ArrayList<>();
        for (Generator outer = this; outer != innermost && outer.delegate instanceof Generator inner; outer = inner)
            frames.add(outer.getDelegatingFrame());
        frames.add(innermost.createFrame(innermost.getExecutingLine()));
        return frames.reversed();
    }

    /** Returns the line at which this unfinished generator is suspended or running. */
    public int getExecutingLine() {
        if (delegate != null) return delegateLine;
        if (frame.state != HeapFrame.NOT_SUSPENDED)
            return started
                    ? frame.findLine(body.getSuspensionLines())
                    : body.function.info.origin().line();
        for (CallStack.Frame active : CallStack.capture(body.context).getFrames())
            if (active.unit() == body.function.unit && active.function().id() == body.function.info.id())
                return active.line();
        return body.function.info.origin().line();
    }

    public void rewind() {
        ensureStarted();
        if (advanced) throw Errors.newException("Exception", "Cannot rewind a generator that was already run");
    }

    public boolean isValid() {
        ensureStarted();
        getInnermost();
        return !finished;
    }

    public Object getCurrent() {
        if (!isValid()) return Null.NULL;
        Generator source = getInnermost();
        return Values.dereference(TaggedValue.box(source.value, source.valueBits));
    }

    public Object getKey() {
        if (!isValid()) return Null.NULL;
        Generator source = getInnermost();
        return BufferedString.flatten(TaggedValue.box(source.key, source.keyBits));
    }

    public void moveNext() {
        ensureStarted();
        resumeInnermost();
    }

    public Object sendValue(Object sentValue) {
        ensureStarted();
        Generator current = getInnermost();
        if (!finished && !current.running && !current.hasDelegateResult) current.setSentValue(sentValue);
        resumeFrom(current);
        return getCurrent();
    }

    public Object throwInto(ThrowableObject exception) {
        try {
            ensureStarted();
        } catch (ThrownException e) {
            throw new ThrownException(exception).chainPending(e);
        }
        if (finished) throw new ThrownException(exception);
        Generator current = getInnermost();
        if (!current.running) current.injectException(new ThrownException(exception));
        resumeFrom(current);
        return getCurrent();
    }

    public Object getReturnValue() {
        ensureStarted();
        if (result == null)
            throw Errors.newException("Exception", "Cannot get return value of a generator that hasn't returned");
        return BufferedString.flatten(result);
    }

    @Override
    public ObjectIterator createIterator(boolean byReference) {
        if (finished) throw Errors.newException("Exception", "Cannot traverse an already closed generator");
        if (byReference && !body.function.hasFlag(Flags.BY_REFERENCE)) {
            throw Errors.newException(
                    "Exception",
                    "You can only iterate a generator by-reference if it declared that it yields by-reference");
        }
        return new GeneratorIterator(this);
    }

    // Destruction.

    @Override
    protected void runDestructor() {
        if (!hasPendingCleanup || finished || running || driving) return;
        endDelegation();
        forceClosed = true;
        if (injectedException == null) injectedException = new GracefulExitException();
        try {
            runStep();
        } catch (GracefulExitException _) {
            result = null;
        }
    }

    @Override
    protected void forEachOwnedInState(ReferenceVisitor visitor) {
        visitor.visit(delegate);
        // PHP's release order: variables, the receiver, temporaries, then the closure.
        boolean isSuspended = frame.state != HeapFrame.NOT_SUSPENDED;
        if (isSuspended) frame.visitSlots(body.getOwnedVariableSlots(), visitor);
        if (!(self instanceof Closure)) visitor.visit(self);
        if (isSuspended) frame.visitSlots(body.getOwnedTempSlots(frame.state), visitor);
        if (self instanceof Closure) visitor.visit(self);
        visitor.visit(value);
        visitor.visit(key);
        visitor.visit(result);
        visitor.visit(sentValue);
        if (injectedException instanceof ThrownException thrown) visitor.visit(thrown.getException());
    }

    /** Lets foreach advance a generator without PHP method calls or boxing. */
    private static final class GeneratorIterator extends ObjectIterator {
        private final Generator generator;

        GeneratorIterator(Generator generator) {
            this.generator = RefCounts.retainAndGet(generator);
            allocateObjectId(generator.getContext());
        }

        @Override
        public void rewind() {
            generator.rewind();
        }

        @Override
        public boolean isValid() {
            return generator.isValid();
        }

        @Override
        public Object getCurrent() {
            return generator.getCurrent();
        }

        @Override
        public Object getKey() {
            return generator.getKey();
        }

        @Override
        public void moveNext() {
            generator.moveNext();
        }

        @Override
        public Object getCurrentTagged(Context context) {
            if (generator.delegate != null || generator.value instanceof Ref) return getCurrent();
            context.bits = generator.valueBits;
            return generator.value;
        }

        @Override
        public Object getKeyTagged(Context context) {
            if (generator.delegate != null) return getKey();
            context.bits = generator.keyBits;
            return generator.key;
        }

        @Override
        public Ref getCurrentReference() {
            return generator.value instanceof Ref ref ? ref : new Ref(getCurrent());
        }

        @Override
        public void forEachOwned(ReferenceVisitor visitor) {
            visitor.visit(generator);
        }
    }
}
