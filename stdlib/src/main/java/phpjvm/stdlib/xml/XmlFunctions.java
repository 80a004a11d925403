package phpjvm.stdlib.xml;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;

/** The functions that create, configure and run an XMLParser. */
public final class XmlFunctions {
    private static final List<Charset> CHARSETS =
            List.of(StandardCharsets.ISO_8859_1, StandardCharsets.UTF_8, StandardCharsets.US_ASCII);

    private XmlFunctions() {}

    private static Optional<Charset> findCharset(String name) {
        return CHARSETS.stream()
                .filter(charset -> charset.name().equalsIgnoreCase(name))
                .findFirst();
    }

    @Builtin("xml_parser_create")
    public static ParserObject createParser(Context context, @Default("null") @Nullable String encoding) {
        Charset charset = encoding == null || encoding.isEmpty()
                ? StandardCharsets.UTF_8
                : findCharset(encoding)
                        .orElseThrow(
                                () -> BuiltinErrors.newArgumentValueError(1, "is not a supported source encoding"));
        ParserObject parser = new ParserObject(context.classes.requireClass("XMLParser"));
        parser.targetCharset = charset;
        return parser;
    }

    @Builtin("xml_parser_create_ns")
    public static ParserObject createNamespaceParser(
            Context context, @Default("null") @Nullable String encoding, @Default("\":\"") String separator) {
        ParserObject parser = createParser(context, encoding);
        parser.namespaceSeparator = separator.substring(0, Math.min(1, separator.length()));
        return parser;
    }

    @Builtin("xml_parse")
    public static long parse(ParserObject parser, String data, @Default("false") boolean isFinal) {
        return parser.parse(data, isFinal) ? 1 : 0;
    }

    @Builtin("xml_parse_into_struct")
    @PhpType("int|false")
    public static Object parseIntoStruct(
            ParserObject parser, String data, Ref values, @Default("null") @Nullable Ref index) {
        if (parser.parsing) {
            BuiltinErrors.raiseWarning("Parser must not be called recursively");
            return false;
        }
        StructBuilder builder = new StructBuilder();
        parser.structBuilder = builder;
        try {
            return parse(parser, data, true);
        } finally {
            parser.structBuilder = null;
            if (index != null) index.set(builder.createIndex());
            values.set(builder.createValues());
        }
    }

    @Builtin("xml_get_error_code")
    public static long getErrorCode(ParserObject parser) {
        return parser.errorCode;
    }

    @Builtin("xml_error_string")
    public static @Nullable String getErrorString(long errorCode) {
        return ErrorMessages.getMessage(errorCode);
    }

    @Builtin("xml_get_current_line_number")
    public static long getLineNumber(ParserObject parser) {
        return parser.getLine();
    }

    @Builtin("xml_get_current_column_number")
    public static long getColumnNumber(ParserObject parser) {
        return parser.getColumn();
    }

    @Builtin("xml_get_current_byte_index")
    public static long getByteIndex(ParserObject parser) {
        return parser.getByteIndex();
    }

    @Builtin(value = "xml_parser_free", deprecated = "since 8.5, as it has no effect since PHP 8.0")
    public static boolean freeParser(ParserObject parser) {
        if (parser.parsing) BuiltinErrors.raiseWarning("Parser cannot be freed while it is parsing");
        return !parser.parsing;
    }

    @Builtin("xml_parser_set_option")
    public static boolean setOption(ParserObject parser, long option, @PhpType("") Object value) {
        if (!(value instanceof Boolean || value instanceof Long || value instanceof String))
            BuiltinErrors.raiseWarning(
                    "Argument #3 ($value) must be of type string|int|bool, " + Values.getTypeName(value) + " given");
        if (option == XmlConstants.XML_OPTION_CASE_FOLDING) {
            parser.foldsCase = Values.toBool(value);
        } else if (option == XmlConstants.XML_OPTION_SKIP_WHITE) {
            parser.skipsWhitespace = Values.toBool(value);
        } else if (option == XmlConstants.XML_OPTION_PARSE_HUGE) {
            if (parser.parsing) throw Errors.newError("Cannot change option XML_OPTION_PARSE_HUGE while parsing");
            parser.allowsHuge = Values.toBool(value);
        } else if (option == XmlConstants.XML_OPTION_SKIP_TAGSTART) {
            long length = Values.toInt(value);
            if (length < 0 || length > Integer.MAX_VALUE) {
                BuiltinErrors.raiseWarning("Argument #3 ($value) must be between 0 and " + Integer.MAX_VALUE
                        + " for option XML_OPTION_SKIP_TAGSTART");
                return false;
            }
            parser.skippedTagLength = (int) length;
        } else if (option == XmlConstants.XML_OPTION_TARGET_ENCODING) {
            parser.targetCharset = findCharset(Values.toStr(value))
                    .orElseThrow(() -> BuiltinErrors.newArgumentValueError(3, "is not a supported target encoding"));
        } else {
            throw createOptionError();
        }
        return true;
    }

    @Builtin("xml_parser_get_option")
    @PhpType("string|int|bool")
    public static Object getOption(ParserObject parser, long option) {
        if (option == XmlConstants.XML_OPTION_CASE_FOLDING) return parser.foldsCase;
        if (option == XmlConstants.XML_OPTION_SKIP_WHITE) return parser.skipsWhitespace;
        if (option == XmlConstants.XML_OPTION_PARSE_HUGE) return parser.allowsHuge;
        if (option == XmlConstants.XML_OPTION_SKIP_TAGSTART) return (long) parser.skippedTagLength;
        if (option == XmlConstants.XML_OPTION_TARGET_ENCODING) return parser.targetCharset.name();
        throw createOptionError();
    }

    private static ThrownException createOptionError() {
        return BuiltinErrors.newArgumentValueError(2, "must be a XML_OPTION_* constant");
    }
}
