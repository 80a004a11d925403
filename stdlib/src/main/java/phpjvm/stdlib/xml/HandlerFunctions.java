package phpjvm.stdlib.xml;

import java.util.List;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.call.CallableResolver;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;

/** The {@code xml_set_*} functions. */
public final class HandlerFunctions {
    private HandlerFunctions() {}

    @Builtin(
            value = "xml_set_object",
            deprecated = "since 8.4, provide a proper method callable to xml_set_*_handler() functions")
    @PhpType("true")
    public static boolean setObject(ParserObject parser, PhpObject object) {
        parser.methodNames.forEach((event, name) -> {
            if (object.cls.findMethod(Bytes.toLowerCase(name)) != null) return;
            throw BuiltinErrors.newArgumentValueError(
                    2,
                    "cannot safely swap to object of class " + object.cls.getDisplayName() + " as method \"" + name
                            + "\" does not exist, which was set via " + getSetterName(event) + "()");
        });
        PhpObject previous = parser.handlerObject;
        parser.handlerObject = RefCounts.retainAndGet(object);
        parser.methodNames.forEach((event, name) -> parser.setHandler(event, bindMethod(parser, name, 2)));
        RefCounts.release(previous);
        return true;
    }

    private static String getSetterName(ParserObject.Handler event) {
        return "xml_set_"
                + switch (event) {
                    case START_ELEMENT, END_ELEMENT -> "element";
                    case UNPARSED_ENTITY, NOTATION, START_NAMESPACE, END_NAMESPACE ->
                        Bytes.toLowerCase(event.name()) + "_decl";
                    case EXTERNAL_ENTITY -> "external_entity_ref";
                    case CHARACTER_DATA, PROCESSING_INSTRUCTION, DEFAULT -> Bytes.toLowerCase(event.name());
                }
                + "_handler";
    }

    private static Callback bindMethod(ParserObject parser, String name, int argumentNumber) {
        PhpObject object = parser.handlerObject;
        if (object == null)
            throw BuiltinErrors.newArgumentValueError(
                    argumentNumber, "an object must be set via xml_set_object() to be able to lookup method");
        PhpFunction method = object.cls.findMethod(Bytes.toLowerCase(name));
        if (method == null)
            throw BuiltinErrors.newArgumentValueError(
                    argumentNumber, "method " + object.cls.getDisplayName() + "::" + name + "() does not exist");
        return new Callback(method.getBody(), object, Null.NULL);
    }

    /** Returns true if {@code handler} is a method name, and false if it is callable or null. Throws TypeError otherwise. */
    private static boolean isMethodName(Caller caller, Object handler, int argumentNumber) {
        if (handler == Null.NULL || CallableResolver.isCallable(handler, caller, true)) return false;
        if (!(handler instanceof String))
            throw BuiltinErrors.newArgumentTypeError(argumentNumber, "must be of type callable|string|null");
        return true;
    }

    /** Sets the handlers of {@code events} to {@code handlers}, which are the arguments from the second on. */
    private static boolean setHandlers(
            Caller caller, ParserObject parser, List<ParserObject.Handler> events, Object... handlers) {
        boolean[] named = new boolean[handlers.length];
        boolean anyNamed = false;
        for (int i = 0; i < handlers.length; i++) {
            named[i] = isMethodName(caller, handlers[i], i + 2);
            anyNamed |= named[i];
        }
        if (anyNamed) BuiltinErrors.raiseDeprecation("Passing non-callable strings is deprecated since 8.4");
        for (int i = 0; i < handlers.length; i++) {
            String name = named[i] ? Values.toStr(handlers[i]) : "";
            if (!name.isEmpty()) parser.setHandler(events.get(i), bindMethod(parser, name, i + 2));
            else
                parser.setHandler(
                        events.get(i),
                        named[i] || handlers[i] == Null.NULL
                                ? null
                                : (Callback) CallableResolver.resolveCallable(handlers[i], caller));
            if (name.isEmpty()) parser.methodNames.remove(events.get(i));
            else parser.methodNames.put(events.get(i), name);
        }
        return true;
    }

    @Builtin("xml_set_element_handler")
    @PhpType("true")
    public static boolean setElementHandler(
            Caller caller, ParserObject parser, @PhpType("") Object startHandler, @PhpType("") Object endHandler) {
        return setHandlers(
                caller,
                parser,
                List.of(ParserObject.Handler.START_ELEMENT, ParserObject.Handler.END_ELEMENT),
                startHandler,
                endHandler);
    }

    @Builtin("xml_set_character_data_handler")
    @PhpType("true")
    public static boolean setCharacterDataHandler(Caller caller, ParserObject parser, @PhpType("") Object handler) {
        return setHandlers(caller, parser, List.of(ParserObject.Handler.CHARACTER_DATA), handler);
    }

    @Builtin("xml_set_processing_instruction_handler")
    @PhpType("true")
    public static boolean setProcessingInstructionHandler(
            Caller caller, ParserObject parser, @PhpType("") Object handler) {
        return setHandlers(caller, parser, List.of(ParserObject.Handler.PROCESSING_INSTRUCTION), handler);
    }

    @Builtin("xml_set_default_handler")
    @PhpType("true")
    public static boolean setDefaultHandler(Caller caller, ParserObject parser, @PhpType("") Object handler) {
        return setHandlers(caller, parser, List.of(ParserObject.Handler.DEFAULT), handler);
    }

    @Builtin("xml_set_unparsed_entity_decl_handler")
    @PhpType("true")
    public static boolean setUnparsedEntityDeclHandler(
            Caller caller, ParserObject parser, @PhpType("") Object handler) {
        return setHandlers(caller, parser, List.of(ParserObject.Handler.UNPARSED_ENTITY), handler);
    }

    @Builtin("xml_set_notation_decl_handler")
    @PhpType("true")
    public static boolean setNotationDeclHandler(Caller caller, ParserObject parser, @PhpType("") Object handler) {
        return setHandlers(caller, parser, List.of(ParserObject.Handler.NOTATION), handler);
    }

    @Builtin("xml_set_external_entity_ref_handler")
    @PhpType("true")
    public static boolean setExternalEntityRefHandler(Caller caller, ParserObject parser, @PhpType("") Object handler) {
        return setHandlers(caller, parser, List.of(ParserObject.Handler.EXTERNAL_ENTITY), handler);
    }

    @Builtin("xml_set_start_namespace_decl_handler")
    @PhpType("true")
    public static boolean setStartNamespaceDeclHandler(
            Caller caller, ParserObject parser, @PhpType("") Object handler) {
        return setHandlers(caller, parser, List.of(ParserObject.Handler.START_NAMESPACE), handler);
    }

    @Builtin("xml_set_end_namespace_decl_handler")
    @PhpType("true")
    public static boolean setEndNamespaceDeclHandler(Caller caller, ParserObject parser, @PhpType("") Object handler) {
        return setHandlers(caller, parser, List.of(ParserObject.Handler.END_NAMESPACE), handler);
    }
}
