package phpjvm.frontend.lexer;

/**
 * PHP's token kinds. A kind with an id above 255 corresponds to the PHP constant {@code T_<name>}; the others are
 * single characters.
 */
public enum TokenKind {
    END(0, Form.VARYING, "end of file"),
    SEMICOLON(';'),
    COLON(':'),
    COMMA(','),
    DOT('.'),
    OPEN_BRACKET('['),
    CLOSE_BRACKET(']'),
    OPEN_PAREN('('),
    CLOSE_PAREN(')'),
    OPEN_BRACE('{'),
    CLOSE_BRACE('}'),
    BAR('|'),
    CARET('^'),
    AMPERSAND('&'),
    PLUS('+'),
    MINUS('-'),
    SLASH('/'),
    STAR('*'),
    EQUALS('='),
    PERCENT('%'),
    BANG('!'),
    TILDE('~'),
    DOLLAR('$'),
    LESS('<'),
    GREATER('>'),
    QUESTION('?'),
    AT('@'),
    DOUBLE_QUOTE('"'),
    BACKTICK('`'),
    LNUMBER(260, Form.VARYING, "integer"),
    DNUMBER(261, Form.VARYING, "floating-point number"),
    STRING(262, Form.VARYING, "identifier"),
    NAME_FULLY_QUALIFIED(263, Form.VARYING, "fully qualified name"),
    NAME_RELATIVE(264, Form.VARYING, "namespace-relative name"),
    NAME_QUALIFIED(265, Form.VARYING, "namespaced name"),
    VARIABLE(266, Form.VARYING, "variable"),
    INLINE_HTML(267, Form.VARYING, "T_INLINE_HTML"),
    ENCAPSED_AND_WHITESPACE(268, Form.VARYING, "string content"),
    CONSTANT_ENCAPSED_STRING(269, Form.VARYING, "quoted string"),
    STRING_VARNAME(270, Form.VARYING, "variable name"),
    NUM_STRING(271, Form.VARYING, "number"),
    INCLUDE(272, Form.KEYWORD, "include"),
    INCLUDE_ONCE(273, Form.KEYWORD, "include_once"),
    EVAL(274, Form.KEYWORD, "eval"),
    REQUIRE(275, Form.KEYWORD, "require"),
    REQUIRE_ONCE(276, Form.KEYWORD, "require_once"),
    LOGICAL_OR(277, Form.KEYWORD, "or"),
    LOGICAL_XOR(278, Form.KEYWORD, "xor"),
    LOGICAL_AND(279, Form.KEYWORD, "and"),
    PRINT(280, Form.KEYWORD, "print"),
    YIELD(281, Form.KEYWORD, "yield"),
    YIELD_FROM(282, Form.SYMBOL, "yield from"),
    INSTANCEOF(283, Form.KEYWORD, "instanceof"),
    NEW(284, Form.KEYWORD, "new"),
    CLONE(285, Form.KEYWORD, "clone"),
    EXIT(286, Form.KEYWORD, "exit"),
    IF(287, Form.KEYWORD, "if"),
    ELSEIF(288, Form.KEYWORD, "elseif"),
    ELSE(289, Form.KEYWORD, "else"),
    ENDIF(290, Form.KEYWORD, "endif"),
    ECHO(291, Form.KEYWORD, "echo"),
    DO(292, Form.KEYWORD, "do"),
    WHILE(293, Form.KEYWORD, "while"),
    ENDWHILE(294, Form.KEYWORD, "endwhile"),
    FOR(295, Form.KEYWORD, "for"),
    ENDFOR(296, Form.KEYWORD, "endfor"),
    FOREACH(297, Form.KEYWORD, "foreach"),
    ENDFOREACH(298, Form.KEYWORD, "endforeach"),
    DECLARE(299, Form.KEYWORD, "declare"),
    ENDDECLARE(300, Form.KEYWORD, "enddeclare"),
    AS(301, Form.KEYWORD, "as"),
    SWITCH(302, Form.KEYWORD, "switch"),
    ENDSWITCH(303, Form.KEYWORD, "endswitch"),
    CASE(304, Form.KEYWORD, "case"),
    DEFAULT(305, Form.KEYWORD, "default"),
    MATCH(306, Form.KEYWORD, "match"),
    BREAK(307, Form.KEYWORD, "break"),
    CONTINUE(308, Form.KEYWORD, "continue"),
    GOTO(309, Form.KEYWORD, "goto"),
    FUNCTION(310, Form.KEYWORD, "function"),
    FN(311, Form.KEYWORD, "fn"),
    CONST(312, Form.KEYWORD, "const"),
    RETURN(313, Form.KEYWORD, "return"),
    TRY(314, Form.KEYWORD, "try"),
    CATCH(315, Form.KEYWORD, "catch"),
    FINALLY(316, Form.KEYWORD, "finally"),
    THROW(317, Form.KEYWORD, "throw"),
    USE(318, Form.KEYWORD, "use"),
    INSTEADOF(319, Form.KEYWORD, "insteadof"),
    GLOBAL(320, Form.KEYWORD, "global"),
    STATIC(321, Form.KEYWORD, "static"),
    ABSTRACT(322, Form.KEYWORD, "abstract"),
    FINAL(323, Form.KEYWORD, "final"),
    PRIVATE(324, Form.KEYWORD, "private"),
    PROTECTED(325, Form.KEYWORD, "protected"),
    PUBLIC(326, Form.KEYWORD, "public"),
    PRIVATE_SET(327, Form.SYMBOL, "private(set)"),
    PROTECTED_SET(328, Form.SYMBOL, "protected(set)"),
    PUBLIC_SET(329, Form.SYMBOL, "public(set)"),
    READONLY(330, Form.KEYWORD, "readonly"),
    VAR(331, Form.KEYWORD, "var"),
    UNSET(332, Form.KEYWORD, "unset"),
    ISSET(333, Form.KEYWORD, "isset"),
    EMPTY(334, Form.KEYWORD, "empty"),
    HALT_COMPILER(335, Form.KEYWORD, "__halt_compiler"),
    CLASS(336, Form.KEYWORD, "class"),
    TRAIT(337, Form.KEYWORD, "trait"),
    INTERFACE(338, Form.KEYWORD, "interface"),
    ENUM(339, Form.KEYWORD, "enum"),
    EXTENDS(340, Form.KEYWORD, "extends"),
    IMPLEMENTS(341, Form.KEYWORD, "implements"),
    NAMESPACE(342, Form.KEYWORD, "namespace"),
    LIST(343, Form.KEYWORD, "list"),
    ARRAY(344, Form.KEYWORD, "array"),
    CALLABLE(345, Form.KEYWORD, "callable"),
    LINE(346, Form.KEYWORD, "__LINE__"),
    FILE(347, Form.KEYWORD, "__FILE__"),
    DIR(348, Form.KEYWORD, "__DIR__"),
    CLASS_C(349, Form.KEYWORD, "__CLASS__"),
    TRAIT_C(350, Form.KEYWORD, "__TRAIT__"),
    METHOD_C(351, Form.KEYWORD, "__METHOD__"),
    FUNC_C(352, Form.KEYWORD, "__FUNCTION__"),
    PROPERTY_C(353, Form.KEYWORD, "__PROPERTY__"),
    NS_C(354, Form.KEYWORD, "__NAMESPACE__"),
    ATTRIBUTE(355, Form.SYMBOL, "#["),
    PLUS_EQUAL(356, Form.SYMBOL, "+="),
    MINUS_EQUAL(357, Form.SYMBOL, "-="),
    MUL_EQUAL(358, Form.SYMBOL, "*="),
    DIV_EQUAL(359, Form.SYMBOL, "/="),
    CONCAT_EQUAL(360, Form.SYMBOL, ".="),
    MOD_EQUAL(361, Form.SYMBOL, "%="),
    AND_EQUAL(362, Form.SYMBOL, "&="),
    OR_EQUAL(363, Form.SYMBOL, "|="),
    XOR_EQUAL(364, Form.SYMBOL, "^="),
    SL_EQUAL(365, Form.SYMBOL, "<<="),
    SR_EQUAL(366, Form.SYMBOL, ">>="),
    COALESCE_EQUAL(367, Form.SYMBOL, "??="),
    BOOLEAN_OR(368, Form.SYMBOL, "||"),
    BOOLEAN_AND(369, Form.SYMBOL, "&&"),
    IS_EQUAL(370, Form.SYMBOL, "=="),
    IS_NOT_EQUAL(371, Form.SYMBOL, "!="),
    IS_IDENTICAL(372, Form.SYMBOL, "==="),
    IS_NOT_IDENTICAL(373, Form.SYMBOL, "!=="),
    IS_SMALLER_OR_EQUAL(374, Form.SYMBOL, "<="),
    IS_GREATER_OR_EQUAL(375, Form.SYMBOL, ">="),
    SPACESHIP(376, Form.SYMBOL, "<=>"),
    SL(377, Form.SYMBOL, "<<"),
    SR(378, Form.SYMBOL, ">>"),
    INC(379, Form.SYMBOL, "++"),
    DEC(380, Form.SYMBOL, "--"),
    INT_CAST(381, Form.SYMBOL, "(int)"),
    DOUBLE_CAST(382, Form.SYMBOL, "(float)"),
    STRING_CAST(383, Form.SYMBOL, "(string)"),
    ARRAY_CAST(384, Form.SYMBOL, "(array)"),
    OBJECT_CAST(385, Form.SYMBOL, "(object)"),
    BOOL_CAST(386, Form.SYMBOL, "(bool)"),
    UNSET_CAST(387, Form.SYMBOL, "(unset)"),
    VOID_CAST(388, Form.SYMBOL, "(void)"),
    OBJECT_OPERATOR(389, Form.SYMBOL, "->"),
    NULLSAFE_OBJECT_OPERATOR(390, Form.SYMBOL, "?->"),
    DOUBLE_ARROW(391, Form.SYMBOL, "=>"),
    COMMENT(392, Form.VARYING, "comment"),
    DOC_COMMENT(393, Form.VARYING, "doc comment"),
    OPEN_TAG(394, Form.VARYING, "open tag"),
    OPEN_TAG_WITH_ECHO(395, Form.SYMBOL, "<?="),
    CLOSE_TAG(396, Form.SYMBOL, "?>"),
    WHITESPACE(397, Form.VARYING, "whitespace"),
    START_HEREDOC(398, Form.VARYING, "heredoc start"),
    END_HEREDOC(399, Form.VARYING, "heredoc end"),
    DOLLAR_OPEN_CURLY_BRACES(400, Form.SYMBOL, "${"),
    CURLY_OPEN(401, Form.SYMBOL, "{$"),
    PAAMAYIM_NEKUDOTAYIM(402, Form.SYMBOL, "::"),
    NS_SEPARATOR(403, Form.SYMBOL, "\\"),
    ELLIPSIS(404, Form.SYMBOL, "..."),
    COALESCE(405, Form.SYMBOL, "??"),
    POW(406, Form.SYMBOL, "**"),
    POW_EQUAL(407, Form.SYMBOL, "**="),
    PIPE(408, Form.SYMBOL, "|>"),
    AMPERSAND_FOLLOWED_BY_VAR_OR_VARARG(409, Form.SYMBOL, "&"),
    AMPERSAND_NOT_FOLLOWED_BY_VAR_OR_VARARG(410, Form.SYMBOL, "&"),
    BAD_CHARACTER(411, Form.VARYING, "invalid character");

    /** The lexical category of a token. */
    public enum Form {
        /** A reserved word, case-insensitive. */
        KEYWORD,
        /** Other fixed text. */
        SYMBOL,
        /** Text that differs from token to token. */
        VARYING
    }

    private final int id;
    private final Form form;
    private final String text;

    TokenKind(char character) {
        this(character, Form.SYMBOL, String.valueOf(character));
    }

    TokenKind(int id, Form form, String text) {
        this.id = id;
        this.form = form;
        this.text = text;
    }

    /** Returns the value of {@code PhpToken::$id}. */
    public int getId() {
        return id;
    }

    public Form getForm() {
        return form;
    }

    /** Returns the canonical text, or for a {@link Form#VARYING} token its description in PHP's syntax errors. */
    public String getText() {
        return text;
    }
}
