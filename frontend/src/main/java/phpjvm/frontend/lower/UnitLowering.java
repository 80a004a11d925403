package phpjvm.frontend.lower;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Argument;
import phpjvm.frontend.ast.ArrayItem;
import phpjvm.frontend.ast.ArraySyntax;
import phpjvm.frontend.ast.Attribute;
import phpjvm.frontend.ast.ClassDecl;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.Member;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.Names;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.IrFunction;
import phpjvm.frontend.ir.IrUnit;
import phpjvm.frontend.program.FrameRecording;
import phpjvm.frontend.program.Layout;
import phpjvm.frontend.program.ParsedFile;
import phpjvm.frontend.program.ProgramIndex;
import phpjvm.frontend.source.Diagnostic;
import phpjvm.frontend.source.Span;
import phpjvm.runtime.builtin.Builtins;
import phpjvm.runtime.decl.AttributeInfo;
import phpjvm.runtime.decl.ClassInfo;
import phpjvm.runtime.decl.ConstantInfo;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.Initializer;
import phpjvm.runtime.decl.JavaMethod;
import phpjvm.runtime.decl.Origin;
import phpjvm.runtime.decl.UnitInfo;
import phpjvm.runtime.error.ErrorLevels;

/** Lowers a checked file to IR. Assigns ids to its functions and classes, and indexes its top-level declarations. */
public final class UnitLowering {
    final ParsedFile file;
    final ProgramIndex index;
    final LazyCalls lazyCalls;
    final boolean strict;
    final boolean emitsPolls;
    final FrameRecording frameRecording;
    final ConstantFolder constantFolder = new ConstantFolder(this, ConstantFolder.Mode.OPTIMIZE);
    private final ConstantFolder declarationFolder = new ConstantFolder(this, ConstantFolder.Mode.DECLARATION);
    private final ConstantFolder parameterFolder = new ConstantFolder(this, ConstantFolder.Mode.PARAMETER);

    /** True if function entries count calls, so that a fiber with a deep stack can suspend. */
    final boolean countsCalls;

    /** True if the file mentions a class whose objects overload the arithmetic operators. */
    final boolean overloadsOperators;

    private final Builtins builtins = new Builtins();
    private final Map<String, Optional<FunctionInfo>> builtinFunctions = new HashMap<>();
    private final List<@Nullable FunctionInfo> functions = new ArrayList<>();
    private final Map<Integer, IrFunction> bodies = new TreeMap<>();
    private final List<@Nullable ClassInfo> classes = new ArrayList<>();
    private final Map<Integer, Layout> layouts = new TreeMap<>();
    private final Map<String, FunctionDecl> topFunctions = new HashMap<>();
    private final Map<String, ClassDecl> topClasses = new HashMap<>();
    private final Set<Node> topLevel = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Integer> hoistedFunctions = new ArrayList<>();
    private final List<Integer> hoistedClasses = new ArrayList<>();

    /**
     * An argument may be lowered both lazily and eagerly, but a closure or class inside it must be declared only once.
     */
    private final IdentityHashMap<Node, Integer> loweredIds = new IdentityHashMap<>();

    /** The {@code declare(ticks)} interval, keyed by the source offset at which it takes effect. */
    final TreeMap<Integer, Long> tickIntervals = new TreeMap<>(Map.of(Integer.MIN_VALUE, 0L));

    private final IdentityHashMap<Node, Boolean> returnsValue = new IdentityHashMap<>();
    private final IdentityHashMap<ClassDecl, Map<String, FunctionDecl>> methodsByClass = new IdentityHashMap<>();
    private int haltOffset = -1;
    private @Nullable Set<String> noDiscardMethods;

    private UnitLowering(
            ParsedFile file, ProgramIndex index, LazyCalls lazyCalls, boolean emitsPolls, boolean recordsArguments) {
        this.frameRecording = recordsArguments ? FrameRecording.ALL : index.getFrameRecording();
        this.emitsPolls = emitsPolls || index.maySetLimit();
        this.countsCalls = index.mayCreateFiber();
        this.overloadsOperators = mentionsOverloadingClass(file.source().getText());
        this.file = file;
        this.index = index;
        this.lazyCalls = lazyCalls;
        this.strict = file.script().hasStrictTypes();
    }

    /**
     * Lowers {@code file}. A file with errors becomes a unit that only reports them. The implicit result is null if
     * {@code isEval} is true, otherwise 1.
     */
    public static IrUnit lowerFile(
            ParsedFile file,
            ProgramIndex index,
            LazyCalls lazyCalls,
            boolean emitsPolls,
            boolean recordsArguments,
            boolean isEval) {
        return new UnitLowering(file, index, lazyCalls, emitsPolls, recordsArguments).lowerUnit(isEval);
    }

    private IrUnit lowerUnit(boolean isEval) {
        List<Stmt> statements = file.hasErrors() ? List.of() : file.script().statements();
        collectTopLevelDeclarations(statements);
        FunctionLowering.lowerScript(
                this, new Stmt.Block(statements, file.script().span()), isEval ? Const.NULL : Const.of(1));
        UnitInfo info = new UnitInfo(
                functions.stream().map(Objects::requireNonNull).toList(),
                classes.stream().map(Objects::requireNonNull).toList(),
                hoistedFunctions,
                hoistedClasses,
                collectNotices(),
                haltOffset,
                index.observesCycles());
        return new IrUnit(file.jvmPackage(), file.getFileName(), info, bodies, layouts);
    }

    private List<UnitInfo.Notice> collectNotices() {
        List<UnitInfo.Notice> notices = new ArrayList<>();
        for (Diagnostic diagnostic : file.diagnostics()) {
            int level = switch (diagnostic.severity()) {
                case PARSE_ERROR -> ErrorLevels.PARSE;
                case THROWN_COMPILE_ERROR -> ErrorLevels.COMPILE_ERROR | ErrorLevels.PARSE;
                case COMPILE_ERROR -> ErrorLevels.COMPILE_ERROR;
                case WARNING -> ErrorLevels.WARNING;
                case DEPRECATED -> ErrorLevels.DEPRECATED;
            };
            notices.add(new UnitInfo.Notice(level, diagnostic.message(), diagnostic.line()));
            if (diagnostic.isError()) break;
        }
        return notices;
    }

    private void collectTopLevelDeclarations(List<Stmt> statements) {
        for (Stmt statement : statements) {
            if (statement instanceof Stmt.Block block) {
                collectTopLevelDeclarations(block.statements());
            } else if (statement instanceof Stmt.Namespace namespace && namespace.body() != null) {
                collectTopLevelDeclarations(namespace.body().statements());
            } else if (statement instanceof Stmt.FunctionDeclaration declaration) {
                topLevel.add(declaration.function());
                topFunctions.put(Names.toLowerCase(declaration.function().name()), declaration.function());
            } else if (statement instanceof Stmt.ClassDeclaration declaration) {
                topLevel.add(declaration.declaration());
                topClasses.put(Names.toLowerCase(declaration.declaration().name()), declaration.declaration());
            } else if (statement instanceof Stmt.HaltCompiler halt) {
                haltOffset = halt.dataOffset();
            }
        }
    }

    int getHaltOffset() {
        return haltOffset;
    }

    /**
     * Returns the top-level function {@code name} of this file, which is declared before any of its code runs, or null.
     */
    @Nullable
    FunctionDecl findTopLevelFunction(String name) {
        return topFunctions.get(Names.toLowerCase(name));
    }

    /**
     * Returns the top-level class {@code name} of this file if it has no parent, interfaces or traits, and so is always
     * hoisted; otherwise null.
     */
    @Nullable
    ClassDecl findTopLevelClass(String name) {
        ClassDecl cls = topClasses.get(Names.toLowerCase(name));
        return cls != null
                        && cls.parent() == null
                        && cls.interfaces().isEmpty()
                        && (cls.kind() == ClassDecl.Kind.CLASS || cls.kind() == ClassDecl.Kind.INTERFACE)
                        && cls.members().stream().noneMatch(Member.TraitUse.class::isInstance)
                ? cls
                : null;
    }

    /**
     * Returns the parent of {@code cls} if this file declares it at the top level before {@code cls}, otherwise null.
     */
    @Nullable
    ClassDecl findPrecedingParent(ClassDecl cls) {
        ClassDecl parent = cls.parent() == null
                ? null
                : topClasses.get(Names.toLowerCase(cls.parent().resolved()));
        return parent != null
                        && topLevel.contains(cls)
                        && parent.span().start() < cls.span().start()
                ? parent
                : null;
    }

    @Nullable
    FunctionInfo findBuiltin(String name) {
        return builtinFunctions
                .computeIfAbsent(
                        Names.toLowerCase(name), lowerName -> Optional.ofNullable(builtins.findFunction(lowerName)))
                .orElse(null);
    }

    /** Returns the built-in function that {@code name} always resolves to, or null. */
    @Nullable
    FunctionInfo findBuiltin(Name name) {
        if (name.fallback() == null) return findBuiltin(name.resolved());
        FunctionInfo builtin = index.names.mayBeShadowed(name) ? null : findBuiltin(name.fallback());
        return builtin != null && index.names.mayShadowAnyFunction() && !needsDirectCall(builtin) ? null : builtin;
    }

    /** Returns true if {@code builtin} uses its caller's state, which a call resolved at run time cannot supply. */
    private static boolean needsDirectCall(FunctionInfo builtin) {
        JavaMethod java = Objects.requireNonNull(builtin.java());
        return builtin.name().equals("assert")
                || java.hasParameterKind(JavaMethod.VARIABLES)
                || java.hasParameterKind(JavaMethod.PASSED_ARGUMENTS)
                || java.hasParameterKind(JavaMethod.CALLER);
    }

    /** Returns the built-in constant that {@code name} always resolves to, or null. */
    @Nullable
    ConstantInfo findBuiltinConstant(Name name) {
        if (name.fallback() == null) return builtins.findConstant(name.resolved());
        return index.names.namespacedConstants().contains(name.fallback())
                ? null
                : builtins.findConstant(name.fallback());
    }

    int reserveFunctionId() {
        functions.add(null);
        return functions.size() - 1;
    }

    void defineFunction(FunctionInfo info, @Nullable IrFunction body) {
        functions.set(info.id(), info);
        if (body != null) bodies.put(info.id(), body);
    }

    FunctionInfo getFunction(int id) {
        return Objects.requireNonNull(functions.get(id));
    }

    /** Returns the id of the declaration {@code node}, running {@code lowering} on the first call only. */
    int lowerOnce(Node node, java.util.function.IntSupplier lowering) {
        Integer id = loweredIds.get(node);
        if (id == null) {
            id = lowering.getAsInt();
            loweredIds.put(node, id);
        }
        return id;
    }

    /** Lowers a named function. Returns its id, or empty if the function is hoisted. */
    Optional<Integer> declareFunction(FunctionDecl function) {
        int id = lowerOnce(
                function, () -> FunctionLowering.lowerFunction(this, function).id());
        if (!topLevel.contains(function)) return Optional.of(id);
        hoistedFunctions.add(id);
        return Optional.empty();
    }

    int declareClass(ClassDecl cls) {
        return lowerOnce(cls, () -> {
            int id = classes.size();
            classes.add(null);
            Layout layout = index.getLayout(cls);
            if (layout != null && !layout.fields().isEmpty()) layouts.put(id, layout);
            classes.set(id, new ClassLowering(this, cls).lowerDeclaration(id, layouts.get(id)));
            if (topLevel.contains(cls)) hoistedClasses.add(id);
            return id;
        });
    }

    Initializer lowerInitializer(Expr expression, LexicalContext lexicalContext) {
        return lowerInitializer(expression, lexicalContext, declarationFolder);
    }

    Initializer lowerDefaultValue(Expr expression, LexicalContext lexicalContext) {
        return lowerInitializer(expression, lexicalContext, parameterFolder);
    }

    /** {@code phpFolder} folds what PHP folds, which determines the text that messages and Reflection show. */
    private Initializer lowerInitializer(Expr expression, LexicalContext lexicalContext, ConstantFolder phpFolder) {
        Object literal = phpFolder.foldExpression(expression, lexicalContext);
        if (literal != null) return Initializer.of(literal, "");
        String text = phpFolder.formatExpression(expression, lexicalContext);
        Object value = constantFolder.foldExpression(expression, lexicalContext);
        return value != null
                ? Initializer.of(value, text)
                : new Initializer(
                        null,
                        FunctionLowering.lowerInitializer(this, expression, lexicalContext)
                                .id(),
                        text);
    }

    Origin createOrigin(
            int line,
            Span span,
            @Nullable String docComment,
            List<Attribute> attributes,
            LexicalContext lexicalContext) {
        List<AttributeInfo> infos = new ArrayList<>();
        for (Attribute attribute : attributes) {
            List<ArrayItem> items = new ArrayList<>();
            for (Argument argument : attribute.arguments().items()) {
                Expr key = argument.name() == null ? null : new Expr.StringLiteral(argument.name(), argument.span());
                items.add(new ArrayItem(key, argument.value(), false, false, argument.span()));
            }
            Initializer arguments =
                    lowerInitializer(new Expr.ArrayLiteral(items, ArraySyntax.SHORT, attribute.span()), lexicalContext);
            infos.add(new AttributeInfo(
                    attribute.name().resolved(), arguments, attribute.span().getLine()));
        }
        return new Origin(line, span.getEndLine(), Objects.requireNonNullElse(docComment, ""), infos);
    }

    static int getAttributeFlags(List<Attribute> attributes) {
        return Attribute.containsName(attributes, "Deprecated") ? Flags.DEPRECATED : 0;
    }

    /**
     * Returns true if {@code method} is a {@code #[NoDiscard]} method of DateTimeImmutable, the only built-in class
     * that has any.
     */
    boolean isNoDiscardBuiltin(String method) {
        if (noDiscardMethods == null) {
            ClassInfo cls = builtins.findClass("datetimeimmutable");
            noDiscardMethods = (cls == null ? Stream.<FunctionInfo>empty() : cls.methods().stream())
                    .filter(info -> info.hasFlag(Flags.NO_DISCARD))
                    .map(info -> Names.toLowerCase(info.name()))
                    .collect(Collectors.toSet());
        }
        return noDiscardMethods.contains(method);
    }

    /** Returns the method {@code lowerName} if {@code cls} itself declares it. */
    @Nullable
    FunctionDecl findMethod(ClassDecl cls, String lowerName) {
        Map<String, FunctionDecl> methods = methodsByClass.get(cls);
        if (methods == null) {
            methods = new HashMap<>();
            for (Member member : cls.members())
                if (member instanceof Member.Method method)
                    methods.put(Names.toLowerCase(method.function().name()), method.function());
            methodsByClass.put(cls, methods);
        }
        return methods.get(lowerName);
    }

    boolean returnsValue(Stmt.Block body) {
        return returnsValue.computeIfAbsent(body, _ -> FunctionFeatures.of(this, body).returnsValue);
    }

    private static boolean mentionsOverloadingClass(String source) {
        return source.contains("GMP")
                || source.contains("gmp_")
                || source.contains("BcMath")
                || source.contains("BCMath");
    }
}
