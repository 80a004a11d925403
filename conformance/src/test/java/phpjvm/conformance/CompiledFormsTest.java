package phpjvm.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import phpjvm.frontend.lower.LazyCalls;
import phpjvm.runtime.defer.DeferStack;

/** The bytecode generated for defer and lazy arguments. */
final class CompiledFormsTest {
    private static final String DEFER_STACK = Type.getInternalName(DeferStack.class);

    @Test
    void deferCompilesToExceptionHandler() {
        MethodNode method = compileSubject("function subject() { defer usleep(1); gc_enable(); }");
        int guarded = method.instructions.indexOf(findCalls(method, "enable").get(0));
        List<TryCatchBlockNode> covering = method.tryCatchBlocks.stream()
                .filter(block -> method.instructions.indexOf(block.start) < guarded
                        && guarded < method.instructions.indexOf(block.end))
                .toList();
        assertEquals(1, covering.size());
        assertTrue(
                reachesCall(method, covering.get(0).handler, "usleep", new HashSet<>()),
                "the handler makes the deferred call");
        assertEquals(2, findCalls(method, "usleep").size(), "one direct call for returning, and one for throwing");
    }

    @Test
    void deferOutsideLoopDoesNotAllocate() {
        MethodNode method = compileSubject("function subject(int $n) { defer usleep($n); gc_enable(); }");
        assertFalse(referencesClass(method, DEFER_STACK));
        assertTrue(streamInstructions(method)
                .noneMatch(insn -> List.of(Opcodes.NEW, Opcodes.ANEWARRAY, Opcodes.NEWARRAY, Opcodes.INVOKEDYNAMIC)
                        .contains(insn.getOpcode())));
    }

    @Test
    void deferInLoopUsesStack() {
        assertTrue(referencesClass(
                compileSubject("function subject() { for ($i = 0; $i < 3; $i++) defer usleep($i); }"), DEFER_STACK));
    }

    @Test
    void functionWithoutDeferHasNoHandler() {
        assertEquals(List.of(), compileSubject("function subject() { gc_enable(); usleep(1); }").tryCatchBlocks);
    }

    @Test
    void lazyArgumentCompilesToInvokedynamic() {
        String source =
                "function take(lazy $value) { return $value; } function subject() { return take(gc_enable()); }";
        MethodNode method = compileSubject(source);
        List<InvokeDynamicInsnNode> sites = streamInstructions(method)
                .filter(InvokeDynamicInsnNode.class::isInstance)
                .map(InvokeDynamicInsnNode.class::cast)
                .toList();
        assertEquals(1, sites.size());
        assertEquals(Type.getType(Supplier.class), Type.getReturnType(sites.get(0).desc));
        assertEquals(List.of(), findCalls(method, "enable"), "the caller does not evaluate the argument");

        List<MethodNode> bodies = compileClasses(source)
                .flatMap(cls -> cls.methods.stream())
                .filter(found -> !findCalls(found, "enable").isEmpty())
                .toList();
        assertEquals(1, bodies.size());
        int expected = Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
        assertEquals(expected, bodies.get(0).access & expected);
    }

    @Test
    void eagerCallHasNoInvokedynamic() {
        MethodNode method = compileSubject(
                "function other(lazy $v) {} function take($v) {} function subject() { take(gc_enable()); }");
        assertTrue(streamInstructions(method).noneMatch(InvokeDynamicInsnNode.class::isInstance));
    }

    private static Stream<ClassNode> compileClasses(String code) {
        return TestFiles.compileSource("forms.php", "<?php " + code, LazyCalls.EVERYWHERE).values().stream()
                .map(bytes -> {
                    ClassNode cls = new ClassNode();
                    new ClassReader(bytes).accept(cls, 0);
                    return cls;
                });
    }

    /** Returns the body of the function named subject, which is the longest method of its class. */
    private static MethodNode compileSubject(String code) {
        return compileClasses(code)
                .filter(cls -> cls.name.contains("/subject$"))
                .flatMap(cls -> cls.methods.stream())
                .filter(method -> !method.name.equals("<init>"))
                .max(Comparator.comparingInt(method -> method.instructions.size()))
                .orElseThrow();
    }

    private static Stream<AbstractInsnNode> streamInstructions(MethodNode method) {
        return Stream.of(method.instructions.toArray());
    }

    private static List<AbstractInsnNode> findCalls(MethodNode method, String name) {
        return streamInstructions(method)
                .filter(insn -> insn instanceof MethodInsnNode call && call.name.equals(name))
                .toList();
    }

    private static boolean referencesClass(MethodNode method, String owner) {
        return streamInstructions(method)
                .anyMatch(insn -> insn instanceof MethodInsnNode call && call.owner.equals(owner));
    }

    /** Returns true if control can flow from {@code start} to a call of the Java method {@code name}. */
    private static boolean reachesCall(
            MethodNode method, AbstractInsnNode start, String name, Set<AbstractInsnNode> seen) {
        for (AbstractInsnNode insn = start; insn != null && seen.add(insn); insn = insn.getNext()) {
            if (findCalls(method, name).contains(insn)) return true;
            if (insn instanceof org.objectweb.asm.tree.JumpInsnNode jump && reachesCall(method, jump.label, name, seen))
                return true;
            if (List.of(Opcodes.GOTO, Opcodes.ATHROW, Opcodes.ARETURN).contains(insn.getOpcode())) return false;
        }
        return false;
    }
}
