package phpjvm.stdlib.dom;

import static phpjvm.stdlib.libxml.VirtualPropertyObject.VIRTUAL;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.ArrayKeys;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.ObjectIterator;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.core.InternalIterator;
import phpjvm.stdlib.libxml.VirtualPropertyObject;
import phpjvm.stdlib.libxml.XmlArguments;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.spl.SplObject;

/** Dom\TokenList: the set of tokens in an element's {@code class} attribute. */
@BuiltinClass(
        value = "Dom\\TokenList",
        interfaces = {"IteratorAggregate", "Countable"},
        flags = Flags.FINAL | Flags.NO_DYNAMIC_PROPERTIES | Flags.NOT_SERIALIZABLE | Flags.NOT_CLONEABLE,
        properties = {
            @BuiltinClass.Prop(name = "length", type = "int", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "value", type = "string", flags = VIRTUAL)
        })
public final class TokenList extends VirtualPropertyObject {
    private static final Pattern TOKEN = Pattern.compile("[^ \t\n\f\r]+");

    /** An owned reference. */
    private @Nullable NodeObject owner;

    public TokenList(PhpClass cls) {
        super(cls);
    }

    static TokenList create(NodeObject owner) {
        TokenList list = new TokenList(owner.getContext().prepareBuiltinClass("Dom\\TokenList"));
        list.owner = RefCounts.retainAndGet(owner);
        return list;
    }

    /** Splits {@code value} at ASCII whitespace, and removes duplicates. */
    public static List<String> parseTokens(@Nullable String value) {
        return value == null
                ? new ArrayList<>()
                : TOKEN.matcher(value)
                        .results()
                        .map(MatchResult::group)
                        .distinct()
                        .collect(Collectors.toCollection(ArrayList::new));
    }

    private Element getElement() {
        return Objects.requireNonNull(owner).getElement();
    }

    private List<String> getTokens() {
        return parseTokens(getElement().getAttributeValue("class"));
    }

    private void setTokens(List<String> tokens) {
        if (!tokens.isEmpty() || getElement().findAttribute("", "class") != null)
            getElement().setAttribute("", "", "class", String.join(" ", new LinkedHashSet<>(tokens)));
    }

    private static String checkToken(String token, int argumentNumber) {
        XmlArguments.checkNoNul(token, argumentNumber);
        if (token.isEmpty()) throw DomError.SYNTAX.toException("The empty string is not a valid token");
        if (!TOKEN.matcher(token).matches())
            throw DomError.INVALID_CHARACTER.toException("The token must not contain any ASCII whitespace");
        return token;
    }

    private static List<String> checkTokens(Object[] tokens) {
        List<String> checked = new ArrayList<>();
        for (Object token : tokens) {
            if (!(token instanceof String text))
                throw BuiltinErrors.newArgumentTypeError(checked.size() + 1, "string", token);
            checked.add(checkToken(text, checked.size() + 1));
        }
        return checked;
    }

    @Builtin(value = "__construct", flags = Flags.PRIVATE)
    public void construct() {}

    @Builtin("item")
    public @Nullable String item(long index) {
        List<String> tokens = getTokens();
        return index >= 0 && index < tokens.size() ? tokens.get((int) index) : null;
    }

    @Builtin("contains")
    public boolean contains(String token) {
        return getTokens().contains(XmlArguments.checkNoNul(token, 1));
    }

    @Builtin("add")
    public void add(@PhpType("") Object... tokens) {
        List<String> updated = getTokens();
        updated.addAll(checkTokens(tokens));
        setTokens(updated);
    }

    @Builtin("remove")
    public void remove(@PhpType("") Object... tokens) {
        List<String> updated = getTokens();
        updated.removeAll(checkTokens(tokens));
        setTokens(updated);
    }

    @Builtin("toggle")
    public boolean toggle(String token, @Default("null") @Nullable Boolean force) {
        boolean present = getTokens().contains(checkToken(token, 1));
        boolean required = force == null ? !present : force;
        if (required && !present) add(token);
        if (!required && present) remove(token);
        return required;
    }

    @Builtin("replace")
    public boolean replace(String token, String newToken) {
        List<String> tokens = getTokens();
        int index = tokens.indexOf(checkToken(token, 1));
        checkToken(newToken, 2);
        if (index < 0) return false;
        tokens.set(index, newToken);
        setTokens(tokens);
        return true;
    }

    @SuppressWarnings("DoNotCallSuggester") // PHP code calls it.
    @Builtin("supports")
    public boolean supports(String token) {
        XmlArguments.checkNoNul(token, 1);
        throw Errors.newTypeError("Attribute \"class\" does not define any supported tokens");
    }

    @Builtin("count")
    public long count() {
        return getTokens().size();
    }

    @Builtin("getIterator")
    @PhpType("Iterator")
    public PhpObject getIterator() {
        return InternalIterator.of(getContext(), createIterator(false));
    }

    @Override
    public ObjectIterator createIterator(boolean byReference) {
        if (byReference) throw Errors.newError("An iterator cannot be used with foreach by reference");
        return new SplObject.DirectIterator(this, new SplObject.IteratorMethods() {
            private long index;

            @Override
            public void rewind() {
                index = 0;
            }

            @Override
            public boolean valid() {
                return index < count();
            }

            @Override
            public Object current() {
                return readElement(index, false);
            }

            @Override
            public Object key() {
                return index;
            }

            @Override
            public void next() {
                index++;
            }
        });
    }

    private @Nullable String findToken(Object key, String errorSuffix) {
        Object index = key == Null.NULL ? key : ArrayKeys.normalize(key, "Cannot access offset of type ", errorSuffix);
        if (index instanceof Long position) return item(position);
        throw Errors.newTypeError("Cannot access offset of type " + Values.getTypeName(key) + errorSuffix);
    }

    @Override
    public Object readElement(@Nullable Object key, boolean forWriting) {
        if (key == null) throw Errors.newError("Cannot append to Dom\\TokenList");
        return Objects.requireNonNullElse(findToken(key, " on Dom\\TokenList"), Null.NULL);
    }

    @Override
    public boolean hasElement(Object key, boolean requireTruthy) {
        String token = findToken(key, " in isset or empty");
        return token != null && (!requireTruthy || Values.toBool(token));
    }

    @Override
    protected Object readProperty(String name) {
        return name.equals("length")
                ? (Object) count()
                : Objects.requireNonNullElse(getElement().getAttributeValue("class"), "");
    }

    @Override
    protected @Nullable Consumer<Object> findSetter(String name) {
        return name.equals("length")
                ? null
                : value -> {
                    if (((String) value).indexOf('\0') >= 0)
                        throw Errors.newValueError("Value must not contain any null bytes");
                    getElement().setAttribute("", "", "class", (String) value);
                };
    }

    @Override
    protected void forEachOwnedInState(ReferenceVisitor visitor) {
        visitor.visit(owner);
    }
}
