package phpjvm.frontend.ir;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.decl.Types;

/**
 * The operation of an {@link Instruction}. Operands are borrowed unless the operation documents that it consumes them.
 */
public sealed interface Op {
    <R> R accept(Visitor<R> visitor);

    /** Has no default methods, so that a new operation causes a compile error in every visitor. */
    interface Visitor<R> {
        R visitMove(Move op);

        R visitLoad(Load op);

        R visitStore(Store op);

        R visitCall(Call op);

        R visitInvoke(Invoke op);

        R visitMakeThunk(MakeThunk op);

        R visitRefCount(RefCount op);

        R visitTerminator(Terminator op);
    }

    /** Consumes its operand, which is known to have one of {@code types}. */
    record Move(int types) implements Op {
        public static final Move ANY = new Move(-1);
        public static final Move DEFINED = new Move(~Types.UNDEFINED);

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitMove(this);
        }
    }

    /**
     * Reads and dereferences a variable. An undefined variable yields null, with a warning if {@code name} is not null.
     */
    record Load(@Nullable String name) implements Op {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitLoad(this);
        }
    }

    /** Writes the target variable. */
    enum Store implements Op {
        /** Consumes its operand, assigns it through any reference, and releases the old value. */
        ASSIGN,
        /** Consumes its operand, stores it in place of any reference, and releases the old content. */
        BIND,
        /** Moves the content, which must be defined, to the result, and leaves the variable undefined. */
        TAKE,
        /** Releases the content at the end of the variable's lifetime. */
        END;

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitStore(this);
        }
    }

    /**
     * Calls a Java method. With a target variable, the variable's reference is transferred from the last operand to the
     * result.
     *
     * @param resultTypes the result types if they are narrower than the method declares, otherwise 0
     * @param passThroughTypes the types of the last operand for which the call returns that operand unchanged and can
     * be removed
     */
    record Call(Callee callee, int resultTypes, int passThroughTypes) implements Op {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitCall(this);
        }
    }

    /**
     * Calls a PHP function. The operands are the function body, the receiver, and the arguments, which are consumed.
     */
    record Invoke(int resultTypes) implements Op {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitInvoke(this);
        }
    }

    /**
     * Creates the thunk of a lazy argument. The operands are the body of {@code function}, the receiver, and the
     * captures.
     */
    record MakeThunk(int function) implements Op {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitMakeThunk(this);
        }
    }

    /** Reference counting. The lowering emits only KEEP_ALIVE, and the insert-ref-counting pass emits the others. */
    enum RefCount implements Op {
        /** Extends the live range of its operand to this point, and has no other effect. */
        KEEP_ALIVE,
        RETAIN,
        /** May run a destructor, and therefore may throw. */
        RELEASE,
        /** Frees its first operand if it is unowned. An optional second operand is kept alive. */
        DROP;

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitRefCount(this);
        }
    }

    /** The last instruction of a basic block. */
    enum Terminator implements Op {
        JUMP,
        /** Jumps to the first successor if its operand is true, otherwise to the second. */
        BRANCH,
        /** Jumps to the successor indexed by its operand, or to the last successor if the index is out of range. */
        SWITCH,
        /** Returns its operand from a generator. Execution resumes at the successor. */
        SUSPEND,
        /** Consumes its operand as the function's result. */
        RETURN,
        /** Propagates the pending exception to the caller. */
        RETHROW;

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.visitTerminator(this);
        }
    }
}
