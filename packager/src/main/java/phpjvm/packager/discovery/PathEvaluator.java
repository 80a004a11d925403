package phpjvm.packager.discovery;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import phpjvm.frontend.ast.Argument;
import phpjvm.frontend.ast.ArrayItem;
import phpjvm.frontend.ast.BinaryOperator;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.MagicKind;
import phpjvm.frontend.ast.Names;

/** Computes the possible string values of expressions in one file. An imprecise result only affects which files are bundled. */
final class PathEvaluator {
    private static final int MAX_CANDIDATES = 32;
    private static final int MAX_DIRNAME_LEVELS = 100;
    private static final List<PartialPath> UNKNOWN = List.of(PartialPath.UNKNOWN);

    private final FileReferences references;
    private final Map<String, Set<PartialPath>> constants;
    private final Map<String, List<PartialPath>> variables = new HashMap<>();

    /** {@code constants} contains the constants of the whole program. */
    PathEvaluator(FileReferences references, Map<String, Set<PartialPath>> constants) {
        this.references = references;
        this.constants = constants;
    }

    /** Returns true if {@code value} is the same string on every run. Variables and user constants do not qualify. */
    static boolean isConstant(Expr value) {
        if (value instanceof Expr.Binary binary) {
            return binary.operator() == BinaryOperator.CONCAT
                    && isConstant(binary.left())
                    && isConstant(binary.right());
        }
        if (value instanceof Expr.Call call) {
            return FileReferences.getFunctionName(call).equals("dirname")
                    && call.arguments().items().stream().map(Argument::value).allMatch(PathEvaluator::isConstant);
        }
        if (value instanceof Expr.ConstantFetch fetch)
            return Names.stripNamespace(fetch.name().resolved()).equals("DIRECTORY_SEPARATOR");
        return value instanceof Expr.StringLiteral
                || value instanceof Expr.IntLiteral
                || value instanceof Expr.MagicConstant;
    }

    List<PartialPath> evaluatePath(Expr value) {
        if (value instanceof Expr.StringLiteral literal) return ofLiteral(literal.value());
        String variable = FileReferences.getVariableKey(value);
        if (variable != null) return evaluateVariable(variable);
        if (value instanceof Expr.Assign assign) return evaluatePath(assign.value());
        if (value instanceof Expr.Interpolation interpolation) return evaluateConcatenation(interpolation.parts());
        if (value instanceof Expr.ConstantFetch fetch)
            return evaluateConstant(Names.stripNamespace(fetch.name().resolved()));
        if (value instanceof Expr.Ternary choice) {
            return evaluateAlternatives(
                    List.of(Objects.requireNonNullElse(choice.then(), choice.condition()), choice.otherwise()));
        }
        if (value instanceof Expr.Call call && !call.arguments().items().isEmpty()) {
            return evaluateCall(
                    FileReferences.getFunctionName(call),
                    call.arguments().items().stream().map(Argument::value).toList());
        }
        if (value instanceof Expr.Binary binary && binary.operator() == BinaryOperator.CONCAT)
            return evaluateConcatenation(List.of(binary.left(), binary.right()));
        if (value instanceof Expr.Binary binary && binary.operator() == BinaryOperator.COALESCE)
            return evaluateAlternatives(List.of(binary.left(), binary.right()));
        if (!(value instanceof Expr.MagicConstant magic)) return UNKNOWN;
        PartialPath file = new PartialPath(references.getPath(), true);
        if (magic.kind() == MagicKind.FILE) return List.of(file);
        return magic.kind() == MagicKind.DIR ? List.of(file.getParent()) : UNKNOWN;
    }

    private static List<PartialPath> ofLiteral(String text) {
        return List.of(new PartialPath(text, false));
    }

    /** {@code key} is a result of {@link FileReferences#getVariableKey}. */
    List<PartialPath> evaluateVariable(String key) {
        if (!references.assignments.containsKey(key)) return evaluateConstant(key);
        // A self-referential variable evaluates to UNKNOWN.
        if (variables.putIfAbsent(key, UNKNOWN) == null) {
            List<PartialPath> values = evaluateAlternatives(references.assignments.get(key));
            List<Expr> suffixes = references.appends.get(key);
            if (suffixes != null) values = concatenate(values, evaluateConcatenation(suffixes));
            variables.put(key, values);
        }
        return Objects.requireNonNull(variables.get(key));
    }

    private List<PartialPath> evaluateConstant(String name) {
        if (name.equals("DIRECTORY_SEPARATOR")) return ofLiteral("/");
        if (name.equals("PATH_SEPARATOR")) return ofLiteral(":");
        return constants.containsKey(name) ? List.copyOf(constants.get(name)) : UNKNOWN;
    }

    private List<PartialPath> evaluateCall(String function, List<Expr> arguments) {
        return switch (function) {
            case "realpath", "rtrim" -> evaluatePath(arguments.getFirst());
            case "dirname" -> evaluateDirname(arguments);
            case "sprintf" -> evaluateSprintf(arguments);
            case "implode", "join" -> evaluateImplode(arguments);
            default -> UNKNOWN;
        };
    }

    private List<PartialPath> evaluateDirname(List<Expr> arguments) {
        long levels = arguments.size() == 1 ? 1 : arguments.get(1) instanceof Expr.IntLiteral count ? count.value() : 0;
        if (levels <= 0 || levels > MAX_DIRNAME_LEVELS) return UNKNOWN;
        List<PartialPath> candidates = evaluatePath(arguments.getFirst());
        for (; levels > 0; levels--)
            candidates = candidates.stream().map(PartialPath::getParent).toList();
        return candidates;
    }

    private List<PartialPath> evaluateSprintf(List<Expr> arguments) {
        if (!(arguments.getFirst() instanceof Expr.StringLiteral format)) return UNKNOWN;
        String[] pieces = format.value().split("%\\d*[sd]", -1);
        if (pieces.length != arguments.size()) return UNKNOWN;
        List<PartialPath> result = ofLiteral(pieces[0]);
        for (int i = 1; i < pieces.length; i++)
            result = concatenate(concatenate(result, evaluatePath(arguments.get(i))), ofLiteral(pieces[i]));
        return result;
    }

    private List<PartialPath> evaluateImplode(List<Expr> arguments) {
        if (arguments.size() != 2 || !(arguments.get(1) instanceof Expr.ArrayLiteral array)) return UNKNOWN;
        List<Expr> parts = new ArrayList<>();
        for (ArrayItem item : array.items()) {
            if (item.value() == null) return UNKNOWN;
            if (!parts.isEmpty()) parts.add(arguments.getFirst());
            parts.add(item.value());
        }
        return evaluateConcatenation(parts);
    }

    private List<PartialPath> evaluateAlternatives(List<Expr> values) {
        Set<PartialPath> candidates = new LinkedHashSet<>();
        for (Expr value : values) candidates.addAll(evaluatePath(value));
        return limitCandidates(candidates);
    }

    private List<PartialPath> evaluateConcatenation(List<Expr> parts) {
        List<PartialPath> result = ofLiteral("");
        for (Expr part : parts) result = concatenate(result, evaluatePath(part));
        return result;
    }

    private static List<PartialPath> concatenate(List<PartialPath> prefixes, List<PartialPath> suffixes) {
        Set<PartialPath> candidates = new LinkedHashSet<>();
        for (PartialPath suffix : suffixes) for (PartialPath prefix : prefixes) candidates.add(prefix.concat(suffix));
        return limitCandidates(candidates);
    }

    /** Past the limit, the candidates that are dropped are replaced by their directories. */
    private static List<PartialPath> limitCandidates(Set<PartialPath> candidates) {
        if (candidates.size() <= MAX_CANDIDATES) return List.copyOf(candidates);
        return candidates.stream()
                .sorted(Comparator.comparing(candidate -> !candidate.anchored()))
                .map(PathEvaluator::generalizeFileName)
                .distinct()
                .limit(MAX_CANDIDATES)
                .toList();
    }

    /** Replaces the last name of {@code path} with an unknown part, and keeps its extension. */
    private static PartialPath generalizeFileName(PartialPath path) {
        String text = path.text();
        int nameIndex = text.lastIndexOf('/') + 1;
        int dotIndex = text.lastIndexOf('.');
        return new PartialPath(
                text.substring(0, nameIndex) + "\0" + (dotIndex < nameIndex ? "" : text.substring(dotIndex)),
                path.anchored());
    }
}
