package phpjvm.regex.jit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.reflect.Member;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EngineMemberTest {
    @ParameterizedTest
    @EnumSource
    void nameResolvesToOnePublicMember(EngineMember member) throws ClassNotFoundException {
        Class<?> owner = Class.forName(member.owner.replace('/', '.'));
        Member[] candidates = member.descriptor.startsWith("(") ? owner.getMethods() : owner.getFields();
        assertEquals(
                1,
                Stream.of(candidates)
                        .filter(candidate -> candidate.getName().equals(member.memberName))
                        .count());
    }
}
