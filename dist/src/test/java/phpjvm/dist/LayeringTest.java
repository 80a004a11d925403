package phpjvm.dist;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * The allowed dependencies of each module, as in docs/architecture.md. Maven alone would allow all transitive
 * dependencies.
 */
final class LayeringTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("/phpjvm/builtins/"))
            .importPackages("phpjvm");

    /** These packages depend on one another, as in any virtual machine, and count as one layer. */
    private static final String RUNTIME_CORE = "phpjvm\\.runtime(?!\\.(annotation|decl|text|site|ops|defer|launch)).*";

    /** Maps each module's package to its allowed dependencies besides the JDK. A name without a dot is a module. */
    private static final Map<String, String> USES = Map.ofEntries(
            Map.entry("runtime", ""),
            Map.entry("regex", "phpjvm.runtime.text org.objectweb.asm"),
            Map.entry("frontend", "runtime"),
            Map.entry("codegen", "runtime frontend org.objectweb.asm"),
            Map.entry(
                    "stdlib",
                    "runtime regex phpjvm.frontend.lexer phpjvm.frontend.source phpjvm.frontend.parser"
                            + " jdk.internal.vm com.ctc.wstx org.codehaus.stax2 org.jaxen nu.validator"
                            + " org.springframework.security.crypto org.apache.commons.codec org.bouncycastle"),
            Map.entry(
                    "extensions",
                    "runtime stdlib com.ibm.icu org.sqlite org.postgresql org.mariadb.jdbc"
                            + " org.apache.commons.compress org.apache.commons.io"),
            Map.entry("worker", "runtime stdlib org.eclipse.jetty picocli."),
            Map.entry(
                    "packager",
                    "runtime frontend codegen worker phpjvm.stdlib.json phpjvm.stdlib.standard.disk org.objectweb.asm org.eclipse.jgit"),
            Map.entry("api", "runtime frontend codegen packager phpjvm.extensions.java"),
            Map.entry(
                    "cli",
                    "runtime frontend codegen packager worker stdlib phpjvm.extensions.java org.objectweb.asm picocli."),
            Map.entry("maven", "runtime frontend codegen packager org.apache.maven"));

    @Test
    void packagesHaveNoCycle() {
        SliceAssignment packages = new SliceAssignment() {
            @Override
            public SliceIdentifier getIdentifierOf(JavaClass cls) {
                String name = cls.getPackageName();
                if (!name.startsWith("phpjvm.")) return SliceIdentifier.ignore();
                return SliceIdentifier.of(name.matches(RUNTIME_CORE) ? "runtime core" : name);
            }

            @Override
            public String getDescription() {
                return "packages";
            }
        };
        slices().assignedFrom(packages).should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void modulesDependOnlyOnLowerLayers() {
        Set<String> modules = PRODUCT.stream()
                .map(cls -> cls.getPackageName().split("\\.", -1)[1])
                .collect(Collectors.toSet());
        assertEquals(USES.keySet(), modules);
        USES.forEach((module, uses) -> {
            String[] allowed = Stream.of(
                            (module + " java. javax. com.sun. org.w3c org.xml org.jspecify " + uses).split(" ", -1))
                    .filter(name -> !name.isEmpty())
                    .map(name -> (name.contains(".") ? name.replaceFirst("\\.$", "") : "phpjvm." + name) + "..")
                    .toArray(String[]::new);
            classes()
                    .that()
                    .resideInAPackage("phpjvm." + module + "..")
                    .should()
                    .onlyDependOnClassesThat(resideInAnyPackage(allowed))
                    .check(PRODUCT);
        });
    }
}
