package phpjvm.stdlib.uri;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;

/** PHP's Uri\WhatWg\Url. */
@BuiltinClass(value = WhatWgUrl.NAME, flags = AbstractUri.FLAGS)
public final class WhatWgUrl extends AbstractUri<UrlRecord> {
    static final String NAME = "Uri\\WhatWg\\Url";

    public WhatWgUrl(PhpClass cls) {
        super(cls);
    }

    private static WhatWgUrl of(Context context, UrlRecord components) {
        WhatWgUrl url = new WhatWgUrl(context.prepareBuiltinClass(NAME));
        url.initializeComponents(components);
        return url;
    }

    private static @Nullable UrlRecord parseOrNull(String uri, @Nullable WhatWgUrl base, UrlErrorLog log) {
        try {
            return new WhatWgParser(uri, new UrlRecord(), log).parseUrl(base == null ? null : base.getComponents());
        } catch (UrlErrorLog.ParseFailure _) {
            return null;
        }
    }

    private UrlRecord parseOrThrow(String uri, @Nullable WhatWgUrl base, @Nullable Ref softErrors) {
        UrlErrorLog log = new UrlErrorLog();
        UrlRecord parsed = parseOrNull(uri, base, log);
        if (parsed == null) throw log.toException(getContext(), "URI");
        if (softErrors != null) softErrors.set(log.toArray(getContext()));
        return parsed;
    }

    /** Returns a copy in which {@code setter} has replaced the component {@code componentName} with {@code value}. */
    private WhatWgUrl createModified(String componentName, @Nullable String value, Consumer<WhatWgParser> setter) {
        UrlErrorLog log = new UrlErrorLog();
        UrlRecord copy = getComponents().copy();
        try {
            setter.accept(new WhatWgParser(value == null ? "" : value, copy, log));
        } catch (UrlErrorLog.ParseFailure _) {
            throw log.toException(getContext(), componentName);
        }
        return of(getContext(), copy);
    }

    @Override
    @Nullable
    UrlRecord tryParse(String uri) {
        return parseOrNull(uri, null, new UrlErrorLog());
    }

    @Builtin("parse")
    public static @PhpType("?static") Object parse(
            Context context,
            String uri,
            @Default("null") @Nullable WhatWgUrl baseUrl,
            @Default("null") @Nullable Ref errors) {
        UrlErrorLog log = new UrlErrorLog();
        UrlRecord parsed = parseOrNull(uri, baseUrl, log);
        if (errors != null) errors.set(log.toArray(context));
        return parsed == null ? Null.NULL : of(context, parsed);
    }

    @Builtin("__construct")
    public void construct(
            String uri, @Default("null") @Nullable WhatWgUrl baseUrl, @Default("null") @Nullable Ref softErrors) {
        initializeComponents(parseOrThrow(uri, baseUrl, softErrors));
    }

    @Builtin("getScheme")
    public String getScheme() {
        return getComponents().scheme;
    }

    @Builtin("withScheme")
    public @PhpType("static") PhpObject withScheme(String scheme) {
        return createModified("scheme", scheme, WhatWgParser::setScheme);
    }

    @Builtin("getUsername")
    public @Nullable String getUsername() {
        return getComponents().hasCredentials() ? getComponents().username : null;
    }

    @Builtin("withUsername")
    public @PhpType("static") PhpObject withUsername(@Nullable String username) {
        return createModified("username", username, WhatWgParser::setUsername);
    }

    @Builtin("getPassword")
    public @Nullable String getPassword() {
        return getComponents().hasCredentials() ? getComponents().password : null;
    }

    @Builtin("withPassword")
    public @PhpType("static") PhpObject withPassword(@Nullable String password) {
        return createModified("password", password, WhatWgParser::setPassword);
    }

    @Builtin("getAsciiHost")
    public @Nullable String getAsciiHost() {
        return getComponents().host;
    }

    @Builtin("getUnicodeHost")
    public @Nullable String getUnicodeHost() {
        return getComponents().getUnicodeHost();
    }

    @Builtin("withHost")
    public @PhpType("static") PhpObject withHost(@Nullable String host) {
        return createModified("host", host, WhatWgParser::setHost);
    }

    @Builtin("getPort")
    public @Nullable Long getPort() {
        return getComponents().port;
    }

    @Builtin("withPort")
    public @PhpType("static") PhpObject withPort(@Nullable Long port) {
        return createModified("port", port == null ? null : port.toString(), WhatWgParser::setPort);
    }

    @Builtin("getPath")
    public String getPath() {
        return getComponents().formatPath();
    }

    @Builtin("withPath")
    public @PhpType("static") PhpObject withPath(String path) {
        return createModified("path", path, WhatWgParser::setPath);
    }

    @Builtin("getQuery")
    public @Nullable String getQuery() {
        return getComponents().query;
    }

    @Builtin("withQuery")
    public @PhpType("static") PhpObject withQuery(@Nullable String query) {
        return createModified("query", query, WhatWgParser::setQuery);
    }

    @Builtin("getFragment")
    public @Nullable String getFragment() {
        return getComponents().fragment;
    }

    @Builtin("withFragment")
    public @PhpType("static") PhpObject withFragment(@Nullable String fragment) {
        return createModified("fragment", fragment, WhatWgParser::setFragment);
    }

    @Builtin("equals")
    public boolean isEquivalentTo(
            WhatWgUrl url, @PhpType(UriTypes.COMPARISON_MODE) @Default("") @Nullable Object comparisonMode) {
        boolean withFragment = includesFragment(comparisonMode);
        return getComponents()
                .formatUrl(false, withFragment)
                .equals(url.getComponents().formatUrl(false, withFragment));
    }

    @Builtin("toAsciiString")
    public String toAsciiString() {
        return getComponents().formatUrl(false, true);
    }

    @Builtin("toUnicodeString")
    public String toUnicodeString() {
        return getComponents().formatUrl(true, true);
    }

    @Builtin("resolve")
    public @PhpType("static") PhpObject resolve(String uri, @Default("null") @Nullable Ref softErrors) {
        return of(getContext(), parseOrThrow(uri, this, softErrors));
    }

    @Builtin("__serialize")
    public PhpArray serialize() {
        return buildSerializedForm(toAsciiString());
    }

    @Builtin("__unserialize")
    public void unserialize(PhpArray data) {
        restoreSerializedForm(data);
    }

    @Builtin("__debugInfo")
    public PhpArray debugInfo() {
        return buildDebugInfo(
                getScheme(),
                getUsername(),
                getPassword(),
                getAsciiHost(),
                getPort(),
                getPath(),
                getQuery(),
                getFragment());
    }
}
