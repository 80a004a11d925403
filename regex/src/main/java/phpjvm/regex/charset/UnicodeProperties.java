package phpjvm.regex.charset;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The classes that {@code \p} names, from the JDK's Unicode tables and {@link PropertyTable}. */
public final class UnicodeProperties {
    /** The general categories, two letters each, in the order of {@link Character#getType}. */
    private static final String CATEGORIES = "cnlullltlmlomnmemcndnlnozszlzpcccf--cocspdpspepcposmscsksopipf";

    private static final int WORD =
            getCategoryMask("l") | getCategoryMask("n") | getCategoryMask("mn") | getCategoryMask("pc");

    private UnicodeProperties() {}

    /**
     * Returns the class called {@code name}, or null. The name is in lower case without spaces, hyphens and
     * underscores.
     */
    public static @Nullable CharClass findByName(String name, boolean caseless) {
        int separator = Math.max(name.indexOf(':'), name.indexOf('='));
        if (separator >= 0) {
            String value = name.substring(separator + 1);
            return switch (name.substring(0, separator)) {
                case "sc", "script" -> findScript(value, false);
                case "scx", "scriptextensions" -> findScript(value, true);
                case "bc", "bidiclass" -> findBidiClass(value);
                default -> null;
            };
        }
        return switch (name) {
            case "any" -> CharClass.ALL;
            case "l&", "lc" -> ofCategories("lu", "ll", "lt");
            case "lu", "ll", "lt" -> caseless ? ofCategories("lu", "ll", "lt") : ofCategories(name);
            case "xan" -> ofCategories("l", "n");
            case "xsp", "xps" -> getSpaceClass();
            case "xwd" -> getWordClass();
            case "xuc" -> CharClass.ofRanges("$$@@``").union(CharClass.ofRange(0xA0, Character.MAX_CODE_POINT));
            case "ascii" -> CharClass.ofRange(0, 0x7F);
            case "ahex", "asciihexdigit" -> CharClass.ofRanges("09AFaf");
            case "hex", "hexdigit" -> getHexDigitClass();
            case "space", "wspace", "whitespace" -> ofCategories("z").union(CharClass.ofRanges("\t\r\u0085\u0085"));
            case "alpha", "alphabetic" -> CharClass.ofPredicate(Binary.ALPHABETIC);
            case "lower", "lowercase" -> CharClass.ofPredicate(Binary.LOWERCASE);
            case "upper", "uppercase" -> CharClass.ofPredicate(Binary.UPPERCASE);
            case "cased" -> CharClass.ofPredicate(Binary.CASED);
            case "ideo", "ideographic" -> CharClass.ofPredicate(Binary.IDEOGRAPHIC);
            case "emoji" -> CharClass.ofPredicate(Binary.EMOJI);
            case "epres", "emojipresentation" -> CharClass.ofPredicate(Binary.EMOJI_PRESENTATION);
            case "emod", "emojimodifier" -> CharClass.ofPredicate(Binary.EMOJI_MODIFIER);
            case "ebase", "emojimodifierbase" -> CharClass.ofPredicate(Binary.EMOJI_MODIFIER_BASE);
            case "ecomp", "emojicomponent" -> CharClass.ofPredicate(Binary.EMOJI_COMPONENT);
            case "extpict", "extendedpictographic" -> CharClass.ofPredicate(Binary.EXTENDED_PICTOGRAPHIC);
            default -> {
                CharClass found = getCategoryMask(name) != 0 ? ofCategories(name) : findScript(name, true);
                yield found != null ? found : PropertyTable.findByName(name);
            }
        };
    }

    public static CharClass ofCategories(String... names) {
        int mask = 0;
        for (String name : names) mask |= getCategoryMask(name);
        return CharClass.ofPredicate(new Categories(mask));
    }

    public static CharClass getWordClass() {
        return CharClass.ofPredicate(new Categories(WORD));
    }

    public static boolean isWord(int c) {
        return (WORD >>> Character.getType(c) & 1) != 0;
    }

    public static CharClass getSpaceClass() {
        return ofCategories("z").union(CharClass.ofRanges("\t\r\u0085\u0085\u180e\u180e"));
    }

    public static CharClass getHexDigitClass() {
        return CharClass.ofRanges("09AFaf\uff10\uff19\uff21\uff26\uff41\uff46");
    }

    private static int getCategoryMask(String name) {
        int mask = 0;
        for (int type = 0; type < CATEGORIES.length() / 2; type++) {
            if ((name.length() == 1 || name.length() == 2) && CATEGORIES.startsWith(name, 2 * type)) mask |= 1 << type;
        }
        return mask;
    }

    private static @Nullable CharClass findScript(String name, boolean includesExtensions) {
        Character.UnicodeScript script = parseScriptName(name);
        if (script == null) return null;
        CharClass members = CharClass.ofPredicate(new Script(script));
        CharClass extensions = includesExtensions
                ? PropertyTable.findByName(
                        "scx=" + script.name().replace("_", "").toLowerCase(Locale.ROOT))
                : null;
        return extensions == null ? members : members.union(extensions);
    }

    private static Character.@Nullable UnicodeScript parseScriptName(String name) {
        for (Character.UnicodeScript script : Character.UnicodeScript.values()) {
            if (script.name().replace("_", "").equalsIgnoreCase(name)) return script;
        }
        try {
            return Character.UnicodeScript.forName(name.toUpperCase(Locale.ROOT));
        } catch (IllegalArgumentException _) {
            return null;
        }
    }

    private static @Nullable CharClass findBidiClass(String name) {
        // In the order of Character.getDirectionality.
        String[] names = "l r al en es et an cs nsm bn b s ws on lre lro rle rlo pdf lri rli fsi pdi".split(" ", -1);
        for (int i = 0; i < names.length; i++) {
            if (names[i].equals(name)) return CharClass.ofPredicate(new Direction(i));
        }
        return null;
    }

    private record Categories(int mask) implements CodePointPredicate {
        @Override
        public boolean contains(int c) {
            return (mask >>> Character.getType(c) & 1) != 0;
        }
    }

    private record Script(Character.UnicodeScript script) implements CodePointPredicate {
        @Override
        public boolean contains(int c) {
            return Character.UnicodeScript.of(c) == script;
        }
    }

    private record Direction(int direction) implements CodePointPredicate {
        @Override
        public boolean contains(int c) {
            return Character.getDirectionality(c) == direction;
        }
    }

    private enum Binary implements CodePointPredicate {
        ALPHABETIC,
        LOWERCASE,
        UPPERCASE,
        CASED,
        IDEOGRAPHIC,
        EMOJI,
        EMOJI_PRESENTATION,
        EMOJI_MODIFIER,
        EMOJI_MODIFIER_BASE,
        EMOJI_COMPONENT,
        EXTENDED_PICTOGRAPHIC;

        @Override
        public boolean contains(int c) {
            return switch (this) {
                case ALPHABETIC -> Character.isAlphabetic(c);
                case LOWERCASE -> Character.isLowerCase(c);
                case UPPERCASE -> Character.isUpperCase(c);
                case CASED -> Character.isLowerCase(c) || Character.isUpperCase(c) || Character.isTitleCase(c);
                case IDEOGRAPHIC -> Character.isIdeographic(c);
                case EMOJI -> Character.isEmoji(c);
                case EMOJI_PRESENTATION -> Character.isEmojiPresentation(c);
                case EMOJI_MODIFIER -> Character.isEmojiModifier(c);
                case EMOJI_MODIFIER_BASE -> Character.isEmojiModifierBase(c);
                case EMOJI_COMPONENT -> Character.isEmojiComponent(c);
                case EXTENDED_PICTOGRAPHIC -> Character.isExtendedPictographic(c);
            };
        }
    }
}
