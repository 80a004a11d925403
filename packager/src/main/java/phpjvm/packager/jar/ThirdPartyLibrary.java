package phpjvm.packager.jar;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The libraries that a jar may contain. A jar gets one when it contains a class that references it. The module that
 * depends on a library has its license in {@code META-INF/notices/<noticeName>.txt}.
 */
enum ThirdPartyLibrary {
    ASM("asm", Scope.REACHABLE, "org/objectweb/asm/"),
    BOUNCY_CASTLE("bouncy-castle", Scope.REACHABLE, "org/bouncycastle/"),
    COMMONS_CODEC("commons-codec", Scope.REACHABLE, "org/apache/commons/codec/"),
    COMMONS_COMPRESS("commons-compress", Scope.REACHABLE, "org/apache/commons/(compress|io|lang3)/"),
    HTML_PARSER("validator-htmlparser", Scope.REACHABLE, "nu/validator/"),
    ICU4J("icu4j", Scope.WHOLE, "com/ibm/icu/"),
    JAXEN("jaxen", Scope.REACHABLE, "org/jaxen/"),
    MARIADB("mariadb-connector-j", Scope.WHOLE, "org/mariadb/jdbc/", "(deprecated|driver|mariadb)\\.properties"),
    MULTI_SCHEMA_VALIDATOR("woodstox", Scope.WHOLE, "com/ctc/wstx/shaded/"),
    PGJDBC("pgjdbc", Scope.WHOLE, "org/postgresql/"),
    SERVER("server", Scope.WHOLE, "org/eclipse/jetty/", "org/slf4j/", "picocli/"),
    SPRING_SECURITY_CRYPTO("spring-security-crypto", Scope.REACHABLE, "org/springframework/security/crypto/"),
    SQLITE("sqlite-jdbc", Scope.WHOLE, "org/sqlite/", "sqlite-jdbc\\.properties"),
    WOODSTOX("woodstox", Scope.REACHABLE, "com/ctc/wstx/(?!shaded/)", "org/codehaus/stax2/");

    /** How much of a library is copied. */
    enum Scope {
        /** The classes that are statically reachable. */
        REACHABLE,
        /** All classes, resources, native files and service providers, for a library that loads them by name. */
        WHOLE
    }

    final String noticeName;
    final Scope scope;
    private final Pattern entryNames;

    ThirdPartyLibrary(String noticeName, Scope scope, String... entryPrefixes) {
        this.noticeName = noticeName;
        this.scope = scope;
        this.entryNames = Pattern.compile(String.join("|", entryPrefixes));
    }

    boolean containsEntry(String entryName) {
        return entryNames.matcher(entryName).lookingAt();
    }

    /** Returns the library that contains {@code entryName}, or null. */
    static @Nullable ThirdPartyLibrary findLibrary(String entryName) {
        for (ThirdPartyLibrary library : values()) if (library.containsEntry(entryName)) return library;
        return null;
    }
}
