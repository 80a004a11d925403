package phpjvm.programs;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Builds one program: a few functions and classes, each of which may call the earlier ones, and a top level. */
final class ProgramBuilder {
    /** Parameter types that coerce or reject some generated values. None converts a float to int, which may warn. */
    private static final List<String> TYPES =
            List.of("mixed", "string|array|object|null", "float|bool|array|Noisy|null", "?string");

    private final Random random;
    private final Expander expander;
    private final Scope exitScope;
    private final List<Fragment> declarations = new ArrayList<>();

    ProgramBuilder(Random random) {
        this.random = random;
        this.expander = new Expander(random);
        this.exitScope = random.nextInt(6) == 0 ? Scope.MAY_EXIT : Scope.NEVER_EXITS;
    }

    Program buildProgram() {
        Set<Scope> top = EnumSet.of(exitScope);
        if (random.nextInt(4) == 0) expander.constructs.add(Construct.STRICT_TYPES);
        List<Fragment> statements = new ArrayList<>();
        int routineCount = random.nextInt(6) == 0 ? 3 : 2;
        for (int n = 1; n <= routineCount; n++) {
            String use = addDeclaration(n, n < routineCount);
            // Every declaration is called, and only the last statement can terminate the program with an exception.
            if (n < routineCount) use = "try { " + use + " } catch (Throwable) { say('failed'); }";
            if (random.nextInt(6) == 0) statements.add(expandStatement("defer <deferred>;", top));
            statements.add(expandStatement(use, top));
        }
        for (Fragment declaration : declarations) {
            // Functions are hoisted, and a class with a parent is declared when its line runs.
            boolean hoisted = declaration.template().startsWith("function");
            statements.add(hoisted ? random.nextInt(statements.size() + 1) : 0, declaration);
        }
        return new Program(Fragment.createBlock(statements), expander.constructs);
    }

    private Fragment expandStatement(String template, Set<Scope> scopes) {
        return expander.expandFragment(new Rule(Sort.STATEMENT, 1, template), scopes, 0);
    }

    /** Declares function or class number {@code n}, and returns a statement that calls it. */
    private String addDeclaration(int n, boolean mayBeGenerator) {
        String call = switch (random.nextInt(mayBeGenerator ? 8 : 5)) {
            case 0, 1 -> declareFunction("f" + n);
            case 2 -> declareMethod("C" + n, "m" + n);
            case 3 -> declareStaticMethod("C" + n, "m" + n);
            case 4 -> declareConstructor("C" + n);
            default -> declareGenerator("g" + n);
        };
        return "say(#, " + call + ");";
    }

    private String declareFunction(String name) {
        boolean hasDefault = random.nextInt(3) == 0;
        String parameters = hasDefault
                ? "(" + generateParameter("$x", chooseType(), 5) + ", " + declareWithAttribute("$y", chooseType())
                        + " = null)"
                : generateParameters(chooseType());
        addDeclaration("function " + name + parameters + " { <> }");
        if (hasDefault) addCallRule(3, name + "(<argument>)", Construct.LAZY_DEFAULT);
        addCallRule(2, "('" + name + "')(<arguments>)", Construct.CALL_THROUGH_VALUE);
        addCallRule(1, "call_user_func('" + name + "', <any>, <any>)", Construct.CALL_THROUGH_VALUE);
        return addCallRule(6, name + "(<arguments>)", Construct.FUNCTION_CALL);
    }

    private String declareGenerator(String name) {
        String signature = "function " + name + generateParameters(chooseType());
        List<Fragment> body =
                new ArrayList<>(generateBody(signature, Scope.GENERATOR).children());
        body.add(body.size() - random.nextInt(2), Fragment.createLeaf(Sort.STATEMENT, "yield 0;"));
        declarations.add(new Fragment(Sort.DECLARATION, signature + " { <> }", List.of(Fragment.createBlock(body))));
        expander.addRule(new Rule(Sort.GENERATOR, 1, name + "(<arguments>)"));
        return "[[" + name + "(<arguments>)->current()|iterator_to_array(" + name + "(<arguments>), false)]]";
    }

    /** Declares a method and an override in a subclass, which selects its lazy parameters independently. */
    private String declareMethod(String owner, String name) {
        String type = chooseType();
        String parameters = generateParameters(type);
        // An override may keep a type only if both parameters have it.
        String overrideType = parameters.contains(type + " $x") && parameters.contains(type + " $y") ? type : "";
        String subclass = "class Sub%s extends %s { function %s%s { return parent::%s($y, $x); } }"
                .formatted(owner, owner, name, generateParameters(overrideType), name);
        declarations.add(Fragment.createLeaf(Sort.DECLARATION, subclass));
        addDeclaration("class " + owner + " extends Noisy { function " + name + parameters + " { <> } }", Scope.METHOD);
        String receiver = "new [[" + owner + "|Sub" + owner + "]](#)";
        addCallRule(1, receiver + "->{'" + name + "'}(<arguments>)", Construct.CALL_THROUGH_VALUE);
        return addCallRule(6, receiver + "->" + name + "(<arguments>)", Construct.METHOD_CALL);
    }

    private String declareStaticMethod(String owner, String name) {
        addDeclaration(
                "class " + owner + " { static function " + name + generateParameters(chooseType()) + " { <> } }");
        addCallRule(1, "['" + owner + "', '" + name + "'](<arguments>)", Construct.CALL_THROUGH_VALUE);
        return addCallRule(6, owner + "::" + name + "(<arguments>)", Construct.STATIC_CALL);
    }

    private String declareConstructor(String owner) {
        String signature =
                "class " + owner + " extends Noisy { function __construct" + generateParameters(chooseType());
        addDeclaration(signature + " { parent::__construct(0); <> } }", Scope.METHOD);
        return addCallRule(6, "new " + owner + "(<arguments>)->close()", Construct.CONSTRUCTOR_CALL);
    }

    private String addCallRule(int weight, String template, Construct construct) {
        expander.addRule(new Rule(Sort.CALL, weight, template).withConstructs(construct));
        if (construct != Construct.CALL_THROUGH_VALUE) expander.constructs.add(construct);
        return template;
    }

    /** Returns a parameter type, or an empty string for none. */
    private String chooseType() {
        return random.nextInt(3) == 0 ? TYPES.get(random.nextInt(TYPES.size())) : "";
    }

    private String generateParameters(String type) {
        return "(" + generateParameter("$x", type, 5) + ", " + generateParameter("$y", type, 2) + ")";
    }

    /** One in {@code eagerOdds} parameters is eager. Only the attribute form can be both typed and lazy. */
    private String generateParameter(String name, String type, int eagerOdds) {
        if (random.nextInt(eagerOdds) == 0) return type + " " + name;
        return type.isEmpty() && random.nextInt(5) > 0 ? "lazy " + name : declareWithAttribute(name, type);
    }

    private String declareWithAttribute(String name, String type) {
        expander.constructs.add(type.isEmpty() ? Construct.LAZY_ATTRIBUTE : Construct.LAZY_TYPED);
        return "#[\\PhpJvm\\Lazy] " + type + " " + name;
    }

    private void addDeclaration(String template, Scope... scopes) {
        declarations.add(new Fragment(Sort.DECLARATION, template, List.of(generateBody(template, scopes))));
    }

    private Fragment generateBody(String signature, Scope... more) {
        Set<Scope> scopes = EnumSet.of(Scope.FUNCTION, exitScope);
        scopes.addAll(List.of(more));
        if (more.length == 0) scopes.add(Scope.WITHOUT_RECEIVER);
        List<Fragment> statements = new ArrayList<>(
                expander.expandBlock(2 + random.nextInt(3), scopes, 0).children());
        if (random.nextBoolean()) statements.add(expandStatement("return <any>;", scopes));
        Fragment body = Fragment.createBlock(List.copyOf(statements));
        for (String parameter : List.of("$x", "$y")) {
            long reads = Expander.countReferences(body, parameter);
            if (!signature.contains("lazy " + parameter) || reads == 1) continue;
            expander.constructs.add(reads == 0 ? Construct.LAZY_UNREAD : Construct.LAZY_REREAD);
        }
        Grammar.INITIAL_VALUES.forEach((variable, value) -> {
            // Occasionally leaves a variable undefined.
            if (Expander.countReferences(body, variable) == 0 || random.nextInt(40) == 0) return;
            statements.add(0, expandStatement(variable + " = " + value + ";", scopes));
        });
        return Fragment.createBlock(statements);
    }
}
