/**
 * Calls Java from PHP. The PHP class {@code Java\java\sql\Date} mirrors the Java class {@code java.sql.Date}, and is
 * defined on first use. Reflection data and linked call sites are shared by all contexts; everything that refers to a
 * PHP value belongs to the context's {@code JavaBridge}.
 */
@BuiltinExtension(
        value = "java",
        stringPrefixes = {"Java\\", "\\Java\\"})
package phpjvm.extensions.java;

import phpjvm.runtime.annotation.BuiltinExtension;
