package phpjvm.frontend.parser;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Modifier;
import phpjvm.frontend.lexer.TokenKind;
import phpjvm.frontend.source.Diagnostic.Severity;
import phpjvm.frontend.source.Span;

/**
 * Parses modifiers and reports invalid combinations. As in PHP, the parser reports these compile errors, because the
 * tree's sets cannot represent duplicates.
 */
final class ModifierParser extends AbstractParser {
    /** The kind of declaration that modifiers apply to. */
    enum Target {
        CLASS("a class"),
        ANONYMOUS_CLASS("an anonymous class"),
        METHOD("a method"),
        PROPERTY("a property"),
        CONSTANT("a class constant"),
        PARAMETER("a parameter"),
        HOOK("a property hook");

        private final String description;

        Target(String description) {
            this.description = description;
        }

        private boolean allowsModifier(Modifier modifier) {
            return switch (modifier) {
                case PUBLIC, PROTECTED, PRIVATE -> this != HOOK;
                case PUBLIC_SET, PROTECTED_SET, PRIVATE_SET -> this == PROPERTY || this == PARAMETER;
                case STATIC -> this == PROPERTY || this == METHOD;
                case ABSTRACT -> this == PROPERTY || this == METHOD || this == CLASS;
                case FINAL -> this != ANONYMOUS_CLASS;
                case READONLY -> this != METHOD && this != CONSTANT && this != HOOK;
            };
        }
    }

    /** A modifier with its source span. */
    record ModifierToken(Modifier modifier, Span span) {}

    ModifierParser(Parser parser) {
        super(parser);
    }

    private @Nullable Modifier getCurrentModifier() {
        return switch (tokens.getKind()) {
            case PUBLIC -> Modifier.PUBLIC;
            case PROTECTED -> Modifier.PROTECTED;
            case PRIVATE -> Modifier.PRIVATE;
            case PUBLIC_SET -> Modifier.PUBLIC_SET;
            case PROTECTED_SET -> Modifier.PROTECTED_SET;
            case PRIVATE_SET -> Modifier.PRIVATE_SET;
            case STATIC -> Modifier.STATIC;
            case ABSTRACT -> Modifier.ABSTRACT;
            case FINAL -> Modifier.FINAL;
            case READONLY -> Modifier.READONLY;
            default -> null;
        };
    }

    /** Appends the current modifier to {@code modifierTokens}. Returns false if the current token is not a modifier. */
    boolean parseModifier(List<ModifierToken> modifierTokens) {
        Modifier modifier = getCurrentModifier();
        return modifier != null
                && modifierTokens.add(new ModifierToken(modifier, tokens.getSpan(tokens.consumeToken())));
    }

    /** Parses modifiers without validating them, because the kind of member is not known until the next token. */
    List<ModifierToken> parseModifiers() {
        List<ModifierToken> modifierTokens = new ArrayList<>();
        while (getCurrentModifier() != null) {
            parseModifier(modifierTokens);
        }
        return modifierTokens;
    }

    Set<Modifier> parseClassModifiers(Target target) {
        List<ModifierToken> modifierTokens = new ArrayList<>();
        while (isAt(TokenKind.ABSTRACT) || isAt(TokenKind.FINAL) || isAt(TokenKind.READONLY)) {
            parseModifier(modifierTokens);
        }
        return validateModifiers(modifierTokens, target);
    }

    Set<Modifier> validateModifiers(List<ModifierToken> modifierTokens, Target target) {
        Set<Modifier> modifiers = EnumSet.noneOf(Modifier.class);
        for (ModifierToken token : modifierTokens) {
            String error = findConflict(modifiers, token.modifier(), target);
            if (error == null) {
                modifiers.add(token.modifier());
            } else {
                String hint = "remove this '" + token.modifier().getKeyword() + "'";
                tokens.reportDiagnostic(Severity.THROWN_COMPILE_ERROR, token.span(), error, hint);
            }
        }
        return Collections.unmodifiableSet(modifiers);
    }

    private static @Nullable String findConflict(Set<Modifier> earlier, Modifier added, Target target) {
        if (!target.allowsModifier(added)) {
            return "Cannot use the " + added.getKeyword() + " modifier on " + target.description;
        }
        for (Modifier other : earlier) {
            if ((other.isVisibility() && added.isVisibility())
                    || (other.isSetVisibility() && added.isSetVisibility())) {
                return "Multiple access type modifiers are not allowed";
            }
        }
        if (earlier.contains(added)) {
            return "Multiple " + added.getKeyword() + " modifiers are not allowed";
        }
        if ((added == Modifier.FINAL && earlier.contains(Modifier.ABSTRACT))
                || (added == Modifier.ABSTRACT && earlier.contains(Modifier.FINAL))) {
            return "Cannot use the final modifier on an abstract " + target.description.substring("a ".length());
        }
        return null;
    }
}
