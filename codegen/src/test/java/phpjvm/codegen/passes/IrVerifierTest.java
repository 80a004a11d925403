package phpjvm.codegen.passes;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import phpjvm.frontend.ir.BasicBlock;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.Instruction;
import phpjvm.frontend.ir.IrFunction;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.Temp;
import phpjvm.frontend.ir.Var;
import phpjvm.runtime.decl.Types;

class IrVerifierTest {
    private final IrFunction function = new IrFunction();
    private BasicBlock block = startBlock();

    @Test
    void acceptsBalancedReferenceCounts() {
        Temp object = callForObject();
        append(Op.RefCount.RETAIN, object);
        append(Op.RefCount.RELEASE, object).handler = appendLandingPad(object);
        append(Op.Terminator.RETURN, object);
        assertDoesNotThrow(() -> IrVerifier.verifyFunction(function, Pass.getLast(), "f"));
    }

    @Test
    void messageNamesFunctionPassAndInstruction() {
        append(Op.Store.BIND, Const.NULL);
        append(Op.Terminator.RETURN, Const.NULL);
        assertEquals(
                "f after fold-branches: a store must have a target variable, at `bind null` on line 7",
                getRejection(Pass.FOLD_BRANCHES));
    }

    @Test
    void rejectsBlockWithoutTerminator() {
        append(Op.Move.ANY, Const.NULL).result = function.newTemp();
        assertRejected(Pass.LOWER, "one terminator");
    }

    @Test
    void rejectsInstructionAfterTerminator() {
        append(Op.Terminator.RETURN, Const.NULL);
        append(Op.Terminator.RETURN, Const.NULL);
        assertRejected(Pass.LOWER, "one terminator");
    }

    @Test
    void rejectsJumpToRemovedBlock() {
        append(Op.Terminator.JUMP).successors.add(new BasicBlock());
        assertRejected(Pass.LOWER, "must be blocks of the function");
    }

    @Test
    void rejectsUseBeforeDefinition() {
        append(Op.Terminator.RETURN, function.newTemp());
        assertRejected(Pass.LOWER, "[t0] may be used before being defined");
    }

    @Test
    void rejectsRetainBeforeRefCountInsertion() {
        append(Op.RefCount.RETAIN, Const.NULL);
        append(Op.Terminator.RETURN, Const.NULL);
        assertRejected(Pass.INFER_TYPES, "only after it");
    }

    @Test
    void rejectsKeepAliveAfterRefCountInsertion() {
        append(Op.RefCount.KEEP_ALIVE, Const.NULL);
        append(Op.Terminator.RETURN, Const.NULL);
        assertRejected(Pass.INSERT_REF_COUNTING, "keep_alive is valid only before");
    }

    @Test
    void rejectsLeakAtReturn() {
        callForObject();
        append(Op.Terminator.RETURN, Const.NULL);
        assertRejected(Pass.INSERT_REF_COUNTING, "exits while temporaries own references: {t0=1}");
    }

    @Test
    void rejectsLeakOnExceptionEdge() {
        Temp object = callForObject();
        append(new Op.Invoke(Types.NULL), Const.NULL, Const.NULL).result = function.newTemp();
        append(Op.Terminator.RETURN, object);
        assertRejected(Pass.INSERT_REF_COUNTING, "own references: {t0=1}, at `t1 = invoke");
    }

    @Test
    void rejectsUseAfterRelease() {
        Temp object = callForObject();
        append(Op.RefCount.RELEASE, object);
        append(Op.Terminator.RETURN, object);
        assertRejected(Pass.INSERT_REF_COUNTING, "t0 is consumed but owns no reference");
    }

    @Test
    void rejectsLoopThatAccumulatesReferences() {
        callForObject();
        append(Op.Terminator.JUMP).successors.add(block);
        assertRejected(Pass.INSERT_REF_COUNTING, "disagree on owned references");
    }

    @Test
    void rejectsAssignmentToBorrowedParameter() {
        Var parameter = function.newVar("$parameter");
        function.borrowedParameters.add(parameter);
        Instruction store = append(Op.Store.ASSIGN, Const.NULL);
        store.target = parameter;
        store.targetTypes = Types.MIXED;
        append(Op.Terminator.RETURN, Const.NULL);
        assertRejected(Pass.BORROW_PARAMETERS, "a borrowed parameter must not be overwritten");
    }

    @Test
    void rejectsCoalescedMoveWhoseOperandHasAnotherUse() {
        Temp number = function.newTemp();
        append(new Op.Invoke(Types.INT), Const.NULL, Const.NULL).result = number;
        Instruction move = append(Op.Move.ANY, number);
        move.result = function.newTemp();
        move.coalesced = true;
        append(Op.Terminator.RETURN, number);
        assertRejected(Pass.COALESCE_COPIES, "with no other use");
    }

    @Test
    void rejectsSpecializationWithDifferentParameters() {
        append(Op.Terminator.RETURN, Const.NULL);
        function.specialization = function.deepCopy();
        function.parameters.add(function.newVar("$extra"));
        assertRejected(Pass.SPECIALIZE_INTS, "different parameter count");
    }

    @Test
    void rejectsInvalidSpecialization() {
        append(Op.Terminator.RETURN, Const.NULL);
        IrFunction specialization = function.deepCopy();
        specialization.blocks.getFirst().getTerminator().operands.set(0, specialization.newTemp());
        function.specialization = specialization;
        assertRejected(Pass.SPECIALIZE_INTS, "f specialized after specialize-ints");
    }

    private BasicBlock startBlock() {
        function.blocks.add(new BasicBlock());
        return function.blocks.getLast();
    }

    private Instruction append(Op op, Operand... operands) {
        block.instructions.add(new Instruction(op, List.of(operands), 7, null));
        return block.instructions.getLast();
    }

    /** Appends a call whose result owns one reference to an object. */
    private Temp callForObject() {
        Temp result = function.newTemp();
        result.types = Types.OBJECT;
        append(new Op.Invoke(Types.OBJECT), Const.NULL, Const.NULL).result = result;
        return result;
    }

    private BasicBlock appendLandingPad(Temp owned) {
        BasicBlock current = block;
        BasicBlock landingPad = startBlock();
        landingPad.unwinding = true;
        block = landingPad;
        append(Op.RefCount.RELEASE, owned);
        append(Op.Terminator.RETHROW);
        block = current;
        return landingPad;
    }

    private String getRejection(Pass pass) {
        return String.valueOf(
                assertThrows(IllegalStateException.class, () -> IrVerifier.verifyFunction(function, pass, "f"))
                        .getMessage());
    }

    private void assertRejected(Pass pass, String expectedText) {
        String message = getRejection(pass);
        assertTrue(message.contains(expectedText), message);
    }
}
