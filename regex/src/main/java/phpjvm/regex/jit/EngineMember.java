package phpjvm.regex.jit;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import org.objectweb.asm.Type;
import phpjvm.regex.vm.Engine;
import phpjvm.regex.vm.MatchPrimitives;
import phpjvm.regex.vm.MatchState;

/**
 * The fields and methods that a generated {@link Engine} accesses or overrides. Each is public, and no method is
 * overloaded. The Java compiler cannot check the names, so {@code EngineMemberTest} resolves every entry.
 */
enum EngineMember {
    ATTEMPT(Engine.class, "matchAt", false),
    PUSH(MatchState.class, "pushFrame", false),
    WRITE(MatchState.class, "writeRegister", false),
    CLOSE_EMPTY(MatchState.class, "closeEmptyGroups", false),
    POP_CHOICE(MatchState.class, "popChoice", false),
    CUT_CHOICES(MatchState.class, "cutChoices", false),
    CALL(MatchState.class, "enterSubroutine", false),
    CALLER(MatchState.class, "getCallerIndex", false),
    LEAVE(MatchState.class, "leaveSubroutine", false),
    MARK(MatchState.class, "setMark", false),
    RETRY_VERB(MatchState.class, "retryVerb", false),
    INSTRUCTION(MatchState.class, "getInstruction", false),
    REGISTERS(MatchState.class, "registers", true),
    STACK(MatchState.class, "stack", true),
    SEARCH_START(MatchState.class, "searchStart", true),
    FORBIDDEN_END(MatchState.class, "forbiddenEnd", true),
    RESTART(MatchState.class, "restart", true),
    BUDGET(MatchState.class, "budget", true),
    HANDED_ENTRY(MatchState.class, "transferEntry", true),
    HANDED_POS(MatchState.class, "transferPos", true),
    HANDED_SP(MatchState.class, "transferSp", true),
    TEXT(MatchPrimitives.class, "matchText", false),
    MEMBER(MatchPrimitives.class, "matchMember", false),
    EXACTLY(MatchPrimitives.class, "matchFixedRepeat", false),
    RUN_UNTIL(MatchPrimitives.class, "scanToStopByte", false),
    AT_LINE_START(MatchPrimitives.class, "isAtLineStart", false),
    AT_LINE_END(MatchPrimitives.class, "isAtLineEnd", false),
    AT_LAST_LINE_END(MatchPrimitives.class, "isAtLastLineEnd", false),
    AT_BOUNDARY(MatchPrimitives.class, "isAtBoundary", false),
    AT_UNICODE_BOUNDARY(MatchPrimitives.class, "isAtUnicodeBoundary", false),
    BACK(MatchPrimitives.class, "moveBack", false),
    BACKREFERENCE(MatchPrimitives.class, "matchBackreference", false),
    CLUSTER(MatchPrimitives.class, "findClusterEnd", false);

    final String owner;
    final String memberName;
    final String descriptor;

    EngineMember(Class<?> owner, String memberName, boolean isField) {
        this.owner = Type.getInternalName(owner);
        this.memberName = memberName;
        this.descriptor = isField ? findFieldDescriptor(owner, memberName) : findMethodDescriptor(owner, memberName);
    }

    private static String findFieldDescriptor(Class<?> owner, String name) {
        for (Field field : owner.getFields())
            if (field.getName().equals(name)) return Type.getDescriptor(field.getType());
        throw new NoSuchFieldError(owner.getName() + "." + name);
    }

    private static String findMethodDescriptor(Class<?> owner, String name) {
        for (Method method : owner.getMethods())
            if (method.getName().equals(name)) return Type.getMethodDescriptor(method);
        throw new NoSuchMethodError(owner.getName() + "." + name);
    }
}
