package phpjvm.packager.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import phpjvm.frontend.program.ParsedFile;
import phpjvm.frontend.source.Diagnostic;
import phpjvm.frontend.source.SourceFile;
import phpjvm.frontend.source.SourceOptions;

/** The extensions in these tests are ones that phpjvm does not implement. */
final class MissingBuiltinsTest {
    private static ParsedFile parseCode(String code) {
        return ParsedFile.parse(new SourceFile("a.php", "<?php " + code), SourceOptions.ofFile(false));
    }

    private static List<String> listMissing(String code) {
        ParsedFile file = parseCode(code);
        return new MissingBuiltins(List.of(file))
                .getWarnings(file).stream()
                        .map(warning -> warning.message().replaceAll("phpjvm lacks the | of PHP's| extension$", ""))
                        .toList();
    }

    @Test
    void eachKindOfBuiltinIsReported() {
        assertEquals(
                List.of(
                        "function ldap_bind() ldap",
                        "class SoapClient soap",
                        "constant SOAP_1_2 soap",
                        "constant LDAP_ESCAPE_DN ldap",
                        "interface tidy tidy"),
                listMissing("""
                        namespace App;
                        ldap_bind(); new \\SoapClient(null); echo SOAP_1_2, LDAP_ESCAPE_DN, PHP_EOL, STDIN, OWN;
                        class A implements \\tidy, \\Countable {}
                        own(); strlen(''); function f(\\SoapClient $typeOnly) {}"""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "if (function_exists('ldap_connect')) ldap_bind(LDAP_ESCAPE_DN);",
                "if (extension_loaded('soap')) new SoapClient(SOAP_1_2);",
                "if (class_exists(SoapClient::class)) new SoapClient;",
                "if (defined('SOAP_1_2')) echo SOAP_1_2;",
                "define('SOAP_1_2', 2); const SOAP_1_1 = 1; echo SOAP_1_1, SOAP_1_2;",
                "namespace App; function ldap_bind() {} ldap_bind();",
                "new ArrayObject()->count(); RoundingMode::cases(); echo DateTime::ATOM; new Error()->undeclared();"
            })
    void guardedOrDeclaredNameIsNotReported(String code) {
        assertEquals(List.of(), listMissing(code));
    }

    @Test
    void memberIsReportedOnlyIfPhpDeclaresIt() {
        PhpNames names = new PhpNames() {
            @Override
            boolean declaresMember(String lowerClassName, String memberKey) {
                return Set.of("datetimeinterface::later(", "datetime::LATER")
                        .contains(lowerClassName + "::" + memberKey);
            }
        };
        ParsedFile file = parseCode("""
                function f(?DateTime $a) { $a->later(); $a->other(); $unknown->later(); }
                $b = date_create(); $b->modify('now')->later(); echo DateTime::LATER;""");
        assertEquals(
                List.of(
                        "phpjvm lacks the method DateTime::later() of PHP's date extension",
                        "phpjvm lacks the method DateTime::later() of PHP's date extension",
                        "phpjvm lacks the constant DateTime::LATER of PHP's date extension"),
                new MissingBuiltins(List.of(file), names)
                        .getWarnings(file).stream().map(Diagnostic::message).toList());
        assertTrue(new PhpNames().declaresMember("datetime", "modify("));
    }
}
