package phpjvm.stdlib.tokenizer;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import phpjvm.frontend.lexer.TokenKind;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.array.PhpArray;

/** The tokenizer extension's functions and constants. */
public final class TokenizerFunctions {
    @BuiltinConstant
    public static final Map<String, Object> TOKEN_IDS = buildTokenIds();

    @BuiltinConstant
    public static final long TOKEN_PARSE = 1;

    private TokenizerFunctions() {}

    private static Map<String, Object> buildTokenIds() {
        Map<String, Object> ids = new LinkedHashMap<>();
        for (TokenKind kind : TokenKind.values()) {
            if (!Tokens.isCharacter(kind.getId())) ids.put("T_" + kind.name(), (long) kind.getId());
        }
        ids.put(Tokens.DOUBLE_COLON, (long) TokenKind.PAAMAYIM_NEKUDOTAYIM.getId());
        return Collections.unmodifiableMap(ids);
    }

    @Builtin("token_get_all")
    public static PhpArray tokenGetAll(Context context, String code, @Default("0") long flags) {
        Tokens tokens = new Tokens(context, code, (flags & TOKEN_PARSE) != 0);
        PhpArray all = new PhpArray();
        while (tokens.nextToken()) {
            long id = tokens.getId();
            all.append(Tokens.isCharacter(id) ? tokens.getText() : PhpArray.of(id, tokens.getText(), tokens.getLine()));
        }
        return all;
    }

    @Builtin("token_name")
    public static String tokenName(long id) {
        return Objects.requireNonNullElse(Tokens.findName(id), "UNKNOWN");
    }
}
