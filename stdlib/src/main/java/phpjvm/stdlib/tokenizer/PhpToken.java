package phpjvm.stdlib.tokenizer;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.lexer.TokenKind;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Values;

/** PHP's PhpToken class. */
@BuiltinClass(
        value = "PhpToken",
        interfaces = "Stringable",
        properties = {
            @BuiltinClass.Prop(name = "id", type = "int"),
            @BuiltinClass.Prop(name = "text", type = "string"),
            @BuiltinClass.Prop(name = "line", type = "int"),
            @BuiltinClass.Prop(name = "pos", type = "int")
        })
public final class PhpToken {
    private PhpToken() {}

    @Builtin("tokenize")
    public static PhpArray tokenize(Caller caller, String code, @Default("0") long flags) {
        PhpClass cls = Objects.requireNonNull(caller.getCalledClass());
        PhpObject prototype = cls.getInstantiablePrototype();
        Tokens tokens = new Tokens(caller.context(), code, (flags & TokenizerFunctions.TOKEN_PARSE) != 0);
        PhpArray all = new PhpArray();
        while (tokens.nextToken()) {
            PhpObject token = prototype.copyPrototype();
            construct(token, tokens.getId(), tokens.getText(), tokens.getLine(), tokens.getOffset());
            all.append(token);
        }
        return all;
    }

    @Builtin(value = "__construct", flags = Flags.FINAL)
    public static void construct(
            @This PhpObject token, long id, String text, @Default("-1") long line, @Default("-1") long pos) {
        token.setPropertyUnchecked("id", id);
        token.setPropertyUnchecked("text", text);
        token.setPropertyUnchecked("line", line);
        token.setPropertyUnchecked("pos", pos);
    }

    private static Object readProperty(PhpObject token, String property) {
        Object value = token.getPropertyUnchecked(property);
        if (value != null) return value;
        throw Errors.newError("Typed property PhpToken::$" + property + " must not be accessed before initialization");
    }

    @Builtin("is")
    public static boolean is(@This PhpObject token, @PhpType("") Object kind) {
        if (isKind(kind)) return matchesKind(token, kind);
        if (!(kind instanceof PhpArray kinds)) throw BuiltinErrors.newArgumentTypeError(1, "string|int|array", kind);
        for (int position = kinds.getFirstPosition(); position >= 0; position = kinds.getNextPosition(position)) {
            Object element = kinds.getValueAt(position);
            if (!isKind(element)) {
                throw BuiltinErrors.newArgumentTypeError(
                        1, "must only have elements of type string|int, " + Values.getValueName(element) + " given");
            }
            if (matchesKind(token, element)) return true;
        }
        return false;
    }

    private static boolean isKind(Object value) {
        return value instanceof Long || value instanceof String;
    }

    private static boolean matchesKind(PhpObject token, Object kind) {
        return kind.equals(readProperty(token, kind instanceof Long ? "id" : "text"));
    }

    @Builtin("isIgnorable")
    public static boolean isIgnorable(@This PhpObject token) {
        long id = (Long) readProperty(token, "id");
        return id == TokenKind.WHITESPACE.getId()
                || id == TokenKind.COMMENT.getId()
                || id == TokenKind.DOC_COMMENT.getId()
                || id == TokenKind.OPEN_TAG.getId();
    }

    @Builtin("getTokenName")
    public static @Nullable String getTokenName(@This PhpObject token) {
        long id = (Long) readProperty(token, "id");
        return Tokens.isCharacter(id) ? String.valueOf((char) (id & 0xff)) : Tokens.findName(id);
    }

    @Builtin("__toString")
    public static String toText(@This PhpObject token) {
        return (String) readProperty(token, "text");
    }
}
