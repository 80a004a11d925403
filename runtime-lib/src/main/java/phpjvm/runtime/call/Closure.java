package phpjvm.runtime.call;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.ArrayStorage;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Cell;
import phpjvm.runtime.value.Comparison;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.SymbolTable;

/** A Closure object: a closure body with its captured variables, or a first-class callable. */
public final class Closure extends PhpObject {
    public final FunctionBody body;

    /** The bound {@code $this}, or the called class if there is none. */
    public final @Nullable Object receiver;

    /** In the order of {@link FunctionInfo#captures}. Null is an undefined variable. */
    public final @Nullable Object[] captures;

    private @Nullable SymbolTable statics;

    /** Retains the receiver and the captures. */
    public Closure(FunctionBody body, @Nullable Object receiver, @Nullable Object[] captures) {
        super(body.context.getClosureClass());
        this.body = body;
        this.receiver = receiver;
        this.captures = captures;
        RefCounts.retain(receiver);
        for (Object capture : captures) RefCounts.retain(capture);
    }

    /** Creates a first-class callable for a function or method. */
    public static Closure of(FunctionBody body, @Nullable Object self) {
        if (self instanceof Closure closure && (body == closure.body || body instanceof Invoker)) return closure;
        return new Closure(
                body,
                self != null && body.function.hasFlag(Flags.STATIC) ? Caller.getReceiverClass(self) : self,
                ArrayStorage.NO_VALUES);
    }

    /** Returns true for an anonymous function, and false for a first-class callable. */
    public boolean isLiteral() {
        return body.function.hasFlag(Flags.CLOSURE);
    }

    /** Returns the {@code self} argument of the body. */
    public @Nullable Object getSelf() {
        return isLiteral() ? this : receiver;
    }

    public SymbolTable getStatics() {
        if (!isLiteral()) return body.function.getStatics();
        if (statics == null) statics = RefCounts.retainAndGet(new SymbolTable());
        return statics;
    }

    /** Returns a copy bound to {@code newReceiver} and {@code scope}, without validating them. */
    public Closure withBinding(@Nullable Object newReceiver, @Nullable PhpClass scope) {
        Closure copy =
                new Closure(isLiteral() ? body.function.withScope(scope).getBody() : body, newReceiver, captures);
        if (statics != null) {
            for (Cell cell : statics.getCells()) {
                Object value = cell.get();
                if (value != null)
                    copy.getStatics()
                            .getCell(cell.name)
                            .bind(cell.value instanceof Ref ref && ref.refCount > 1 ? ref : new Ref(value));
            }
        }
        return copy;
    }

    /**
     * Returns the copy that Closure::call() runs. It is bound to {@code object} and shares this closure's static
     * variables.
     */
    public Closure bindForCall(PhpObject object) {
        Closure copy =
                new Closure(isLiteral() ? body.function.withScope(object.cls).getBody() : body, object, captures);
        if (isLiteral() && !body.function.info.statics().isEmpty()) copy.statics = RefCounts.retainAndGet(getStatics());
        return copy;
    }

    /** Returns the body of the __invoke() method. */
    public FunctionBody createInvoker() {
        return new Invoker(body.function);
    }

    /** The body of {@code __invoke()}. */
    public static final class Invoker extends FunctionBody {
        Invoker(PhpFunction function) {
            super(function);
        }

        @Override
        public Object call0(@Nullable Object self) {
            return callN(self, ArrayStorage.NO_VALUES);
        }

        @Override
        public Object callN(@Nullable Object self, @Nullable Object[] arguments) {
            Closure closure = (Closure) Objects.requireNonNull(self);
            int record = FrameRecords.enterBody(this, self, arguments);
            try {
                return closure.body.callN(closure.getSelf(), arguments);
            } finally {
                FrameRecords.leaveFrame(context, record);
            }
        }
    }

    @Override
    public PhpArray toArray() {
        return PhpArray.of(this);
    }

    @Override
    public PhpArray getDebugInfo() {
        return ClosureDebugInfo.of(this);
    }

    @Override
    public int compareWith(Object other, boolean swapped) {
        if (!(other instanceof Closure closure)) return super.compareWith(other, swapped);
        boolean same = !isLiteral()
                && receiver == closure.receiver
                && body.function.info.id() == closure.body.function.info.id()
                && body.function.getQualifiedName().equals(closure.body.function.getQualifiedName());
        return same ? 0 : Comparison.UNORDERED;
    }

    @Override
    protected void forEachOwnedInState(ReferenceVisitor visitor) {
        for (Object capture : captures) visitor.visit(capture);
        visitor.visit(statics);
        visitor.visit(receiver);
    }

    @Override
    protected @Nullable UnwindException releaseState(@Nullable UnwindException pending) {
        return RefCounts.release(
                RefCounts.release(RefCounts.releaseAll(pending, captures, 0, captures.length), statics), receiver);
    }
}
