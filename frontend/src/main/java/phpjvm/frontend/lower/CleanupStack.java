package phpjvm.frontend.lower;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Children;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.ir.BasicBlock;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.Temp;

/**
 * The stack of loops, switches and try statements around the current statement. Emits the cleanup for jumps that exit
 * them.
 */
final class CleanupStack {
    private final IrBuilder out;
    private final List<Region> regions = new ArrayList<>();
    private final Map<String, BasicBlock> labels = new HashMap<>();
    private final IdentityHashMap<Node, Set<String>> labelsByRegion = new IdentityHashMap<>();

    /**
     * The subjects of the enclosing loops, in the order in which PHP releases them on an exception: outermost first,
     * except that each jump out of a loop moves its subject to the end for the code that follows.
     */
    private final List<Operand> subjects = new ArrayList<>();

    private final Map<List<Object>, BasicBlock> subjectHandlers = new HashMap<>();

    /** The block that every {@code return} jumps to, after assigning {@link #result}. */
    final BasicBlock normalExit = new BasicBlock();

    final Temp result;

    /**
     * One enclosing construct.
     *
     * @param liveValues the values that stay alive until control exits the region
     * @param finallyBlock the finally block that runs when control exits the region
     */
    private record Region(
            Node node,
            BasicBlock outerHandler,
            List<Operand> liveValues,
            @Nullable BasicBlock breakTarget,
            @Nullable BasicBlock continueTarget,
            @Nullable FinallyBlock finallyBlock) {}

    /**
     * A finally block, lowered once. Each entry sets the continuation index, the caught exception and the return value.
     */
    final class FinallyBlock {
        final BasicBlock entry = new BasicBlock();
        final Temp continuation = out.function.newTemp();
        final Temp caughtException = out.function.newTemp();
        final Temp returnValue = out.function.newTemp();
        final List<BasicBlock> continuations = new ArrayList<>();

        /** Emits a jump to the finally block, and continues lowering in a new continuation block. */
        void emitCall(Operand exception, Operand returnValue) {
            BasicBlock next = new BasicBlock();
            out.emitMove(continuation, Const.of(continuations.size()));
            out.emitMove(caughtException, exception);
            out.emitMove(this.returnValue, returnValue);
            continuations.add(next);
            out.emitJump(entry);
            out.startBlock(next);
        }
    }

    CleanupStack(IrBuilder out) {
        this.out = out;
        this.result = out.function.newTemp();
    }

    /**
     * Lowers a loop or switch and starts {@code breakTarget} after it. {@code subject}, if not null, is released there.
     */
    void lowerBreakable(
            Node node,
            @Nullable Operand subject,
            BasicBlock breakTarget,
            BasicBlock continueTarget,
            Runnable bodyLowering) {
        List<Operand> values = subject == null ? List.of() : List.of(subject);
        subjects.addAll(values);
        lowerRegion(
                new Region(node, out.handler, values, breakTarget, continueTarget, null), out.handler, bodyLowering);
        subjects.removeAll(values);
        out.startBlock(breakTarget);
        values.forEach(out::emitKeepAlive);
    }

    /** If the innermost regions are loops, sets the current handler to one that releases their subjects. */
    private void installSubjectHandler() {
        List<Operand> liveValues = new ArrayList<>();
        for (int i = regions.size() - 1; i >= 0 && regions.get(i).breakTarget != null; i--) {
            liveValues.addAll(regions.get(i).liveValues);
            out.handler = regions.get(i).outerHandler;
        }
        if (liveValues.isEmpty()) return;
        liveValues.sort(Comparator.comparingInt(subjects::indexOf));
        out.handler = subjectHandlers.computeIfAbsent(
                List.of(liveValues, out.handler),
                _ -> out.createCleanupBlock(() -> liveValues.forEach(out::emitKeepAlive)));
        out.handler.releasesLoopSubjects = true;
    }

    /**
     * Returns true if the current statement is in the body, a catch clause or the finally block of a try statement that
     * has one.
     */
    boolean isInTryWithFinally() {
        return regions.stream()
                .anyMatch(region ->
                        region.finallyBlock != null || (region.breakTarget == null && !region.liveValues.isEmpty()));
    }

    /** Lowers a region whose exits run a finally block. */
    void lowerWithFinally(Node node, FinallyBlock cleanup, BasicBlock handler, Runnable bodyLowering) {
        lowerRegion(new Region(node, out.handler, List.of(), null, null, cleanup), handler, bodyLowering);
    }

    /** Lowers a region with its own exception handler, keeping {@code liveValues} alive until control exits it. */
    void lowerWithHandler(Node node, List<Operand> liveValues, BasicBlock handler, Runnable bodyLowering) {
        lowerRegion(new Region(node, out.handler, liveValues, null, null, null), handler, bodyLowering);
    }

    private void lowerRegion(Region region, BasicBlock handler, Runnable bodyLowering) {
        regions.add(region);
        out.handler = handler;
        installSubjectHandler();
        bodyLowering.run();
        out.handler = region.outerHandler;
        regions.removeLast();
        installSubjectHandler();
    }

    void emitBreak(long levels, boolean continues) {
        int depth = regions.size();
        for (long remainingLevels = levels; remainingLevels > 0; )
            if (regions.get(--depth).breakTarget != null) remainingLevels--;
        Region loop = regions.get(depth);
        emitRegionExits(
                depth + 1,
                null,
                _ -> out.emitJump(Objects.requireNonNull(continues ? loop.continueTarget : loop.breakTarget)));
    }

    void emitReturn(Operand value) {
        emitReturn(value, _ -> {});
    }

    /** {@code emitCheck} receives the return value after all finally blocks have run. */
    void emitReturn(Operand value, Consumer<Operand> emitCheck) {
        emitRegionExits(0, value, returned -> {
            emitCheck.accept(returned);
            out.emitMove(result, returned);
            out.emitJump(normalExit);
        });
    }

    BasicBlock getLabelBlock(String name) {
        return labels.computeIfAbsent(name, _ -> new BasicBlock());
    }

    void emitGoto(String label) {
        int depth = regions.size();
        while (depth > 0 && !containsLabel(regions.get(depth - 1).node, label)) depth--;
        emitRegionExits(depth, null, _ -> out.emitJump(getLabelBlock(label)));
    }

    private boolean containsLabel(Node node, String name) {
        Set<String> names = labelsByRegion.get(node);
        if (names == null) {
            names = new HashSet<>();
            collectLabels(node, names);
            labelsByRegion.put(node, names);
        }
        return names.contains(name);
    }

    private static void collectLabels(Node node, Set<String> names) {
        if (node instanceof Stmt.Label label) names.add(label.name());
        Children.forEachChild(node, child -> {
            if (!(child instanceof FunctionDecl || child instanceof Expr)) collectLabels(child, names);
        });
    }

    /**
     * Exits all regions deeper than {@code targetDepth}, passing the return value {@code value}, if any, through their
     * finally blocks.
     */
    private void emitRegionExits(int targetDepth, @Nullable Operand value, Consumer<Operand> emitJump) {
        BasicBlock handler = out.handler;
        Operand returnValue = value == null ? Const.UNDEFINED : value;
        for (int i = regions.size() - 1; i >= targetDepth; i--) {
            Region region = regions.get(i);
            out.handler = region.outerHandler;
            region.liveValues.forEach(out::emitKeepAlive);
            if (subjects.removeAll(region.liveValues)) subjects.addAll(region.liveValues);
            if (region.finallyBlock == null) continue;
            region.finallyBlock.emitCall(Const.UNDEFINED, returnValue);
            if (value != null)
                returnValue = out.emitWithResult(Op.Move.DEFINED, List.of(region.finallyBlock.returnValue));
        }
        emitJump.accept(returnValue);
        out.handler = handler;
        installSubjectHandler();
    }
}
