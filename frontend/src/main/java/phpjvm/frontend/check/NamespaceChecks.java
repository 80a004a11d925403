package phpjvm.frontend.check;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import phpjvm.frontend.ast.Declarator;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Import;
import phpjvm.frontend.ast.Names;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.Script;
import phpjvm.frontend.ast.Stmt;

/** Checks file structure: namespaces, imports, {@code declare}, and declarations that conflict with imports. */
final class NamespaceChecks extends AbstractChecker {
    private record Symbol(Import.Kind kind, String key) {
        static Symbol of(Import.Kind kind, String unqualified) {
            return new Symbol(kind, kind == Import.Kind.CONSTANT ? unqualified : Names.toLowerCase(unqualified));
        }
    }

    private final Script script;
    private final Map<Symbol, String> imports = new HashMap<>();
    private final Set<Symbol> declared = new HashSet<>();
    private String namespace = "";
    private boolean sawBraced;
    private boolean sawUnbraced;
    private boolean insideBraces;

    NamespaceChecks(Checks checks, Script script) {
        super(checks);
        this.script = script;
    }

    String getNamespace() {
        return namespace;
    }

    boolean importsClass(String alias) {
        return imports.containsKey(Symbol.of(Import.Kind.CLASS, alias));
    }

    void checkTopLevel(List<Stmt> statements) {
        for (Stmt statement : statements) {
            if (statement instanceof Stmt.Block block) {
                checkTopLevel(block.statements());
            } else if (statement instanceof Stmt.Namespace declaration) {
                checkNamespace(declaration);
            } else if (!(statement instanceof Stmt.Nop)) {
                checkTopLevelStatement(statement);
            }
        }
    }

    private void checkTopLevelStatement(Stmt statement) {
        checks.statements.checkStatement(statement);
        if (statement instanceof Stmt.FunctionDeclaration declaration) {
            checks.calls.declareFunction(declaration.function());
        }
        if (statement instanceof Stmt.HaltCompiler) {
            if (insideBraces) {
                reportThrownError(statement, "__HALT_COMPILER() can only be used from the outermost scope");
            }
        } else if (sawBraced && !insideBraces) {
            if (statement instanceof Stmt.FunctionDeclaration || statement instanceof Stmt.ClassDeclaration) {
                checks.reporter.setPositionToEnd(statement);
            }
            reportError(
                    statement, "No code may exist outside of namespace {}", "put global code in 'namespace { ... }'");
        }
    }

    private void checkNamespace(Stmt.Namespace declaration) {
        Stmt.Block body = declaration.body();
        if (body == null) {
            checks.reporter.setPositionToEnd(declaration);
        } else {
            setPosition(declaration);
        }
        if (body == null ? sawBraced : sawUnbraced) {
            reportError(
                    declaration, "Cannot mix bracketed namespace declarations with unbracketed namespace declarations");
        } else if (insideBraces) {
            reportError(declaration, "Namespace declarations cannot be nested");
        } else if (!sawBraced && !sawUnbraced && !isFirstStatement(declaration, true)) {
            reportError(
                    declaration,
                    "Namespace declaration statement has to be the very first statement or after any declare call in the script",
                    getFirstStatementHint());
        }
        if (declaration.name().equalsIgnoreCase("namespace")) {
            reportError(declaration, "Cannot use '" + declaration.name() + "' as namespace name");
        }
        enterNamespace(declaration.name());
        sawBraced |= body != null;
        sawUnbraced |= body == null;
        if (body != null) {
            insideBraces = true;
            checkTopLevel(body.statements());
            insideBraces = false;
            enterNamespace("");
        }
    }

    private void enterNamespace(String name) {
        namespace = name;
        imports.clear();
        declared.clear();
    }

    /**
     * Returns true if only {@code declare} statements, and empty statements if {@code allowEmpty}, precede
     * {@code target}.
     */
    private boolean isFirstStatement(Stmt target, boolean allowEmpty) {
        for (Stmt statement : script.statements()) {
            if (statement == target) {
                return true;
            }
            if (!(statement instanceof Stmt.Declare) && !(allowEmpty && statement instanceof Stmt.Nop)) {
                break;
            }
        }
        return false;
    }

    private String getFirstStatementHint() {
        return script.statements().get(0) instanceof Stmt.InlineHtml
                ? "remove what precedes '<?php', such as a blank line or a byte order mark"
                : "move it to the top of the file";
    }

    void checkImport(Import imported) {
        Import.Kind kind = imported.kind();
        if (namespace.isEmpty() && !imported.explicitAlias() && imported.name().indexOf('\\') < 0) {
            reportWarning(imported, "The use statement with non-compound name '" + imported.name() + "' has no effect");
        }
        String description = imported.name() + " as " + imported.alias();
        if (kind == Import.Kind.CLASS && TypeChecks.isReserved(imported.alias())) {
            reportError(
                    imported,
                    "Cannot use " + description + " because '" + imported.alias() + "' is a special class name");
            return;
        }
        Symbol symbol = Symbol.of(kind, imported.alias());
        boolean importsItself = isSameName(imported.name(), Names.qualifyName(namespace, imported.alias()));
        if ((declared.contains(symbol) && !importsItself) || imports.putIfAbsent(symbol, imported.name()) != null) {
            String keyword = kind == Import.Kind.CLASS ? "" : kind == Import.Kind.FUNCTION ? "function " : "const ";
            reportError(
                    imported,
                    "Cannot use " + keyword + description + " because the name is already in use",
                    "import it under another name with 'as'");
        }
    }

    /** Records a class, function or constant, and reports a conflict with an imported name. */
    void declareSymbol(Node declaration, Import.Kind kind, String name) {
        Symbol symbol = Symbol.of(kind, Names.stripNamespace(name));
        // PHP's import check looks up constants under the lower-case namespace, so it misses those in a mixed-case
        // namespace.
        if (kind != Import.Kind.CONSTANT || namespace.equals(Names.toLowerCase(namespace))) {
            declared.add(symbol);
        }
        String imported = imports.get(symbol);
        if (imported == null || (kind == Import.Kind.CONSTANT ? imported.equals(name) : isSameName(imported, name))) {
            return;
        }
        String message = switch (kind) {
            case CLASS -> "Cannot redeclare class " + name + " (previously declared as local import)";
            case FUNCTION -> "Cannot redeclare function " + name + "() (previously declared as local import)";
            case CONSTANT -> "Cannot declare const " + name + " because the name is already in use";
        };
        reportError(declaration, message, "rename it, or import " + imported + " under another name with 'as'");
    }

    private static boolean isSameName(String first, String second) {
        return Names.toLowerCase(first).equals(Names.toLowerCase(second));
    }

    void checkDirective(Stmt.Declare statement, Declarator directive) {
        String name = Names.toLowerCase(directive.name());
        if (!ConstantTypes.isLiteral(directive.value())) {
            if (name.equals("encoding")) reportThrownError(directive, "Encoding must be a literal");
            else reportError(directive, "declare(" + directive.name() + ") value must be a literal");
            return;
        }
        switch (name) {
            case "ticks" -> {}
            case "encoding" -> {
                reportWarning(
                        directive,
                        "declare(encoding=...) ignored because Zend multibyte feature is turned off by settings");
                if (!isFirstStatement(statement, false)) {
                    reportError(
                            directive, "Encoding declaration pragma must be the very first statement in the script");
                }
            }
            case "strict_types" -> checkStrictTypes(statement, directive);
            default -> reportWarning(directive, "Unsupported declare '" + directive.name() + "'");
        }
    }

    private void checkStrictTypes(Stmt.Declare statement, Declarator directive) {
        if (!isFirstStatement(statement, true)) {
            reportError(
                    directive,
                    "strict_types declaration must be the very first statement in the script",
                    getFirstStatementHint());
        } else if (statement.body() != null) {
            reportError(directive, "strict_types declaration must not use block mode", "end it with ';'");
        } else if (!(directive.value() instanceof Expr.IntLiteral value) || value.value() > 1) {
            reportError(directive, "strict_types declaration must have 0 or 1 as its value");
        }
    }
}
