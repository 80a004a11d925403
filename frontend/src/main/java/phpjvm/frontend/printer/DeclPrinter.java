package phpjvm.frontend.printer;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.ArgumentList;
import phpjvm.frontend.ast.Attribute;
import phpjvm.frontend.ast.ClassDecl;
import phpjvm.frontend.ast.Declarator;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.Member;
import phpjvm.frontend.ast.Modifier;
import phpjvm.frontend.ast.Names;
import phpjvm.frontend.ast.Param;
import phpjvm.frontend.ast.TraitRule;
import phpjvm.frontend.ast.TypeNode;

/** Prints functions, classes and their members, types and attributes. */
final class DeclPrinter implements Member.Visitor<SourceWriter>, TypeNode.Visitor<SourceWriter> {
    private final AstPrinter printer;
    private final SourceWriter out;

    DeclPrinter(AstPrinter printer) {
        this.printer = printer;
        this.out = printer.out;
    }

    SourceWriter printAttributes(List<Attribute> attributes, boolean onOwnLines) {
        for (int i = 0; i < attributes.size(); i++) {
            Attribute attribute = attributes.get(i);
            out.append(attribute.startsGroup() ? "#[" : ", ")
                    .append(attribute.name().text());
            ArgumentList arguments = attribute.arguments();
            if (arguments.span().end() > arguments.span().start()) {
                printer.expressions.printArguments(arguments);
            }
            if (i + 1 == attributes.size() || attributes.get(i + 1).startsGroup()) {
                out.append("]");
                printSeparator(onOwnLines);
            }
        }
        return out;
    }

    private SourceWriter printSeparator(boolean newLine) {
        return newLine ? out.append("\n").startLine() : out.append(" ");
    }

    private SourceWriter printDocComment(@Nullable String comment, boolean onOwnLine) {
        if (comment == null || !out.roundTrip) {
            return out;
        }
        out.append(comment);
        return printSeparator(onOwnLine);
    }

    /** Prints the doc comment last, so that it does not attach to a closure in the value. */
    void printDeclarator(String name, Declarator declarator) {
        out.append(name);
        printer.expressions.printOptional(" = ", declarator.value());
        out.appendIf(out.roundTrip && declarator.docComment() != null, " " + declarator.docComment());
    }

    /** Prints {@code modifiers}. In PHP's format, those in {@code omitted} are skipped. */
    private SourceWriter printModifiers(Set<Modifier> modifiers, Modifier... omitted) {
        for (Modifier modifier : modifiers) {
            out.appendIf(out.roundTrip || !List.of(omitted).contains(modifier), modifier.getKeyword() + " ");
        }
        return out;
    }

    private SourceWriter printMemberModifiers(Set<Modifier> modifiers, Modifier... omitted) {
        out.appendIf(!out.roundTrip && modifiers.stream().noneMatch(Modifier::isVisibility), "public ");
        return printModifiers(modifiers, omitted);
    }

    private SourceWriter printOptionalType(String prefix, @Nullable TypeNode type, String suffix) {
        if (type == null) {
            return out;
        }
        out.append(prefix);
        return type.accept(this).append(suffix);
    }

    SourceWriter printFunction(FunctionDecl function) {
        boolean named = !function.name().isEmpty();
        boolean arrow = function.kind() == FunctionDecl.Kind.ARROW;
        printAttributes(function.attributes(), named);
        printDocComment(function.docComment(), named);
        if (function.kind() == FunctionDecl.Kind.METHOD) {
            printMemberModifiers(function.modifiers());
        } else {
            printModifiers(function.modifiers());
        }
        out.append(arrow ? "fn" : "function ")
                .appendIf(function.returnsReference(), "&")
                .append(Names.stripNamespace(function.name()));
        printParameters(function);
        if (!function.uses().isEmpty()) {
            out.append(" use(")
                    .appendJoined(
                            function.uses(), ", ", use -> out.append((use.byReference() ? "&$" : "$") + use.name()))
                    .append(")");
        }
        printOptionalType(": ", function.returnType(), "");
        return printBody(function).appendIf(!function.hasBody(), ";");
    }

    private SourceWriter printBody(FunctionDecl function) {
        return function.body() != null
                ? printer.statements.printBody(function.body())
                : printer.expressions.printOptional(" => ", function.expression());
    }

    private void printParameters(FunctionDecl function) {
        out.append("(")
                .appendJoined(function.params(), ", ", this::printParameter)
                .append(")");
    }

    private void printParameter(Param param) {
        printAttributes(param.attributes(), false);
        printDocComment(param.docComment(), false);
        printModifiers(param.modifiers(), Modifier.READONLY).appendIf(param.hasLazyModifier(), "lazy ");
        printOptionalType("", param.type(), " ")
                .appendIf(param.byReference(), "&")
                .appendIf(param.variadic(), "...");
        out.append("$" + param.name());
        printer.expressions.printOptional(" = ", param.defaultValue());
        printHooks(param.hooks());
    }

    private SourceWriter printHooks(List<FunctionDecl> hooks) {
        return hooks.isEmpty() ? out : out.appendBlock(() -> hooks.forEach(this::printHook));
    }

    private void printHook(FunctionDecl hook) {
        out.startLine();
        printAttributes(out.roundTrip ? hook.attributes() : List.of(), true);
        printDocComment(hook.docComment(), true);
        printModifiers(hook.modifiers())
                .appendIf(out.roundTrip && hook.returnsReference(), "&")
                .append(hook.name());
        if (out.roundTrip && hook.paramsSpan() != null) {
            printParameters(hook);
        }
        printBody(hook).append(hook.body() == null ? ";\n" : "\n");
    }

    /** Prints a class. {@code arguments} is non-null only for an anonymous class. */
    SourceWriter printClass(ClassDecl type, @Nullable ArgumentList arguments) {
        printAttributes(type.attributes(), arguments == null);
        printModifiers(arguments == null || out.roundTrip ? type.modifiers() : Set.of());
        out.append(Names.toLowerCase(type.kind().name()));
        if (arguments == null) {
            out.append(" " + Names.stripNamespace(type.name()));
        } else if (!arguments.items().isEmpty() || arguments.firstClassCallable()) {
            printer.expressions.printArguments(arguments);
        }
        printOptionalType(": ", type.backingType(), "");
        if (type.parent() != null) {
            out.append(" extends " + type.parent().text());
        }
        if (!type.interfaces().isEmpty()) {
            out.append(out.roundTrip && type.kind() == ClassDecl.Kind.INTERFACE ? " extends " : " implements ");
            out.appendNames(type.interfaces(), ", ");
        }
        out.appendIf(out.roundTrip && type.docComment() != null, " " + type.docComment());
        return out.appendBlock(() -> type.members().forEach(this::printMember));
    }

    private void printMember(Member member) {
        out.startLine();
        member.accept(this).append("\n");
    }

    private void printTraitRule(TraitRule rule) {
        out.startLine();
        if (rule instanceof TraitRule.Precedence precedence) {
            out.append(precedence.trait().text() + "::" + precedence.method() + " insteadof ")
                    .appendNames(precedence.excluded(), ", ");
        } else if (rule instanceof TraitRule.Alias alias) {
            out.append(alias.trait() == null ? "" : alias.trait().text() + "::").append(alias.method() + " as");
            out.append(alias.modifier() == null ? "" : " " + alias.modifier().getKeyword());
            out.appendIf(alias.alias() != null, " " + alias.alias());
        }
        out.append(";\n");
    }

    @Override
    public SourceWriter visitMethod(Member.Method node) {
        return printFunction(node.function()).append("\n");
    }

    @Override
    public SourceWriter visitProperties(Member.Properties node) {
        printAttributes(node.attributes(), true);
        printMemberModifiers(node.modifiers(), Modifier.ABSTRACT);
        printOptionalType("", node.type(), " ")
                .appendJoined(
                        node.properties(), ", ", declarator -> printDeclarator("$" + declarator.name(), declarator));
        return printHooks(node.hooks()).appendIf(node.hooks().isEmpty(), ";");
    }

    @Override
    public SourceWriter visitConstants(Member.Constants node) {
        printAttributes(node.attributes(), true);
        printMemberModifiers(node.modifiers(), Modifier.FINAL).append("const ");
        return printOptionalType("", node.type(), " ")
                .appendJoined(node.constants(), ", ", declarator -> printDeclarator(declarator.name(), declarator))
                .append(";");
    }

    @Override
    public SourceWriter visitEnumCase(Member.EnumCase node) {
        printAttributes(node.attributes(), true);
        printDocComment(node.declarator().docComment(), true)
                .append("case " + node.declarator().name());
        return printer.expressions
                .printOptional(" = ", node.declarator().value())
                .append(";");
    }

    @Override
    public SourceWriter visitTraitUse(Member.TraitUse node) {
        out.append("use ").appendNames(node.traits(), ", ");
        return node.rules().isEmpty()
                ? out.append(";")
                : out.appendBlock(() -> node.rules().forEach(this::printTraitRule));
    }

    @Override
    public SourceWriter visitBuiltin(TypeNode.Builtin node) {
        return out.appendKeyword(node.type().getKeyword(), node.span());
    }

    @Override
    public SourceWriter visitNamed(TypeNode.Named node) {
        return out.append(node.name().text());
    }

    @Override
    public SourceWriter visitOrNull(TypeNode.OrNull node) {
        return printOptionalType("?", node.type(), "");
    }

    @Override
    public SourceWriter visitUnion(TypeNode.Union node) {
        return out.appendJoined(node.types(), "|", type -> {
            boolean grouped = out.roundTrip && type instanceof TypeNode.Intersection;
            printOptionalType(grouped ? "(" : "", type, grouped ? ")" : "");
        });
    }

    @Override
    public SourceWriter visitIntersection(TypeNode.Intersection node) {
        return out.appendJoined(node.types(), "&", type -> type.accept(this));
    }
}
