package phpjvm.codegen.asm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import phpjvm.codegen.analysis.CallResolver;
import phpjvm.codegen.asm.RuntimeMember.Kind;
import phpjvm.frontend.ir.RuntimeHelper;

/** Resolves every runtime member that generated code refers to by name. */
class RuntimeMemberTest {
    @ParameterizedTest
    @EnumSource
    void memberIsDeclaredAndAccessible(RuntimeMember member) throws ReflectiveOperationException {
        int modifiers = resolveMember(member).getModifiers();
        assertEquals(
                member.kind == Kind.STATIC_METHOD || member.kind == Kind.STATIC_FIELD, Modifier.isStatic(modifiers));
        assertTrue(Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers));
        assertTrue(Modifier.isPublic(member.owner.getModifiers()));
    }

    @ParameterizedTest
    @EnumSource
    void helperHasPublicOverload(RuntimeHelper helper) {
        assertFalse(CallResolver.getOverloads(helper).isEmpty());
        assertTrue(Modifier.isPublic(helper.owner.getModifiers()));
    }

    private static Member resolveMember(RuntimeMember member) throws ReflectiveOperationException {
        if (member.kind == Kind.FIELD || member.kind == Kind.STATIC_FIELD) {
            Field field = member.owner.getDeclaredField(member.memberName);
            assertEquals(field.getType().descriptorString(), member.getDescriptor());
            return field;
        }
        MethodType type = MethodType.fromMethodDescriptorString(member.getDescriptor(), member.owner.getClassLoader());
        var method = member.owner.getDeclaredMethod(member.memberName, type.parameterArray());
        assertEquals(method.getReturnType(), type.returnType());
        return method;
    }
}
