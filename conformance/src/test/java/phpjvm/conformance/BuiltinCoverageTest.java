package phpjvm.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import phpjvm.runtime.builtin.Builtins;
import phpjvm.runtime.decl.ClassInfo;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.value.Bytes;

/** Checks that some case mentions each built-in function and method. The expected output counts, because a case that computes the names to call prints them. */
final class BuiltinCoverageTest {
    private static final Pattern WORD = Pattern.compile("\\w+");

    /** The cases reach the Java methods through subclasses. No output of PHP has been recorded for getWarningCount(). */
    private static final Set<String> EXEMPT_METHODS = Set.of(
            "Java\\JavaException::__construct",
            "Java\\JavaObject::__construct",
            "Java\\JavaObject::__toString",
            "Java\\Protocols::__invoke",
            "Pdo\\Mysql::getWarningCount");

    private final Builtins builtins = new Builtins();

    @Test
    void casesMentionEveryBuiltin() throws IOException {
        Set<String> words = new HashSet<>();
        for (Path path : TestFiles.listFiles(TestFiles.CASES, ".phpt")) {
            PhptCase testCase = PhptCase.read(path);
            words.addAll(findWords(testCase.getSection("FILE") + "\n" + testCase.getExpectedOutput()));
        }
        for (String suffix : List.of(".inc", ".phar"))
            for (Path path : TestFiles.listFiles(TestFiles.CASES, suffix))
                words.addAll(findWords(Bytes.of(Files.readAllBytes(path))));
        List<String> missing = new ArrayList<>();
        for (String function : listNames(Builtins.FUNCTION)) if (!isMentioned(function, words)) missing.add(function);
        for (String name : listNames(Builtins.CLASS)) {
            ClassInfo cls = Objects.requireNonNull(builtins.findClass(name));
            for (FunctionInfo method : cls.methods()) {
                // The engine calls a magic method, so a case need only mention its class.
                String word = method.name().startsWith("__") ? cls.name() : method.name();
                if (!method.hasFlag(Flags.ABSTRACT) && !isMentioned(word, words))
                    missing.add(cls.name() + "::" + method.name());
            }
        }
        missing.removeAll(EXEMPT_METHODS);
        assertEquals(List.of(), missing, "built-ins that no case in " + TestFiles.CASES + " mentions");
    }

    /** Returns the sorted names of one {@code kind} in all extensions, including those of the extension modules. */
    private List<String> listNames(String kind) {
        return Stream.concat(
                        builtins.listNames(kind).stream(),
                        builtins.listExtensions().stream()
                                .flatMap(extension -> builtins.listExtensionMembers(extension, kind).stream()))
                .map(Bytes::toLowerCase)
                .distinct()
                .sorted()
                .toList();
    }

    private static Set<String> findWords(String script) {
        return WORD.matcher(Bytes.toLowerCase(script))
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toSet());
    }

    private static boolean isMentioned(String qualifiedName, Set<String> words) {
        return words.contains(Bytes.toLowerCase(qualifiedName.substring(qualifiedName.lastIndexOf('\\') + 1)));
    }
}
