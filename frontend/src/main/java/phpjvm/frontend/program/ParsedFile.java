package phpjvm.frontend.program;

import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import phpjvm.frontend.ast.Script;
import phpjvm.frontend.check.Checks;
import phpjvm.frontend.parser.ParseResult;
import phpjvm.frontend.parser.Parser;
import phpjvm.frontend.source.Diagnostic;
import phpjvm.frontend.source.SourceFile;
import phpjvm.frontend.source.SourceOptions;
import phpjvm.runtime.unit.UnitTable;
import phpjvm.runtime.value.Bytes;

/**
 * A source file with its syntax tree and the diagnostics from parsing and checking.
 *
 * @param jvmPackage the package of its classes, which depends only on its path and text
 */
public record ParsedFile(SourceFile source, Script script, List<Diagnostic> diagnostics, String jvmPackage) {
    public static ParsedFile parse(SourceFile source, SourceOptions options) {
        ParseResult parsed = Parser.parse(source, options);
        List<Diagnostic> diagnostics = new ArrayList<>(parsed.diagnostics());
        if (!parsed.hasErrors()) diagnostics.addAll(Checks.checkScript(parsed.script()));
        return new ParsedFile(source, parsed.script(), diagnostics, computePackageName(source));
    }

    public boolean hasErrors() {
        return diagnostics.stream().anyMatch(Diagnostic::isError);
    }

    public String getFileName() {
        return getFileName(source);
    }

    private static String getFileName(SourceFile source) {
        return source.getPath().substring(source.getPath().lastIndexOf('/') + 1);
    }

    /**
     * Combines two independent checksums, because loading a cryptographic digest takes longer than compiling a small
     * script.
     */
    private static String computePackageName(SourceFile source) {
        String identity = source.getPath() + "\0" + source.getText();
        CRC32 checksum = new CRC32();
        checksum.update(Bytes.toArray(identity));
        String name = getFileName(source);
        String stem = name.contains(".") ? name.substring(0, name.indexOf('.')) : name;
        return UnitTable.PACKAGE_PREFIX + toJavaName(stem) + "_"
                + Long.toUnsignedString(checksum.getValue() << 32 | Integer.toUnsignedLong(identity.hashCode()), 36);
    }

    /** Converts a PHP name to a JVM name component that is valid on any file system. */
    public static String toJavaName(String name) {
        StringBuilder safe = new StringBuilder();
        for (int i = 0; i < Math.min(name.length(), 60); i++) {
            char c = name.charAt(i);
            safe.append(c < 0x80 && Character.isLetterOrDigit(c) ? c : '_');
        }
        return safe.toString();
    }
}
