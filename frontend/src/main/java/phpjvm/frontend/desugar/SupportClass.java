package phpjvm.frontend.desugar;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The PHP classes that desugared code calls. */
enum SupportClass {
    DEFERRED("Deferred"),
    LAZY("LazyValue");

    /** The name prefix of generated variables, without the dollar sign. */
    static final String VARIABLE_PREFIX = "__phpjvm_";

    private final String simpleName;

    SupportClass(String simpleName) {
        this.simpleName = simpleName;
    }

    String getClassName() {
        return "\\PhpJvm\\" + simpleName;
    }

    /** Returns the PHP statements that declare the class unless it exists. */
    String readDeclaration() {
        try (InputStream in = Objects.requireNonNull(SupportClass.class.getResourceAsStream(simpleName + ".php"))) {
            return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1)
                    .substring("<?php".length())
                    .strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
