package phpjvm.stdlib.uri;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;

/** PHP's Uri\Rfc3986\Uri. The raw getters return a component as it was written, and the others normalize it. */
@BuiltinClass(value = Rfc3986Uri.NAME, flags = AbstractUri.FLAGS)
public final class Rfc3986Uri extends AbstractUri<Rfc3986Components> {
    static final String NAME = "Uri\\Rfc3986\\Uri";

    private @Nullable Rfc3986Components normalized;

    public Rfc3986Uri(PhpClass cls) {
        super(cls);
    }

    private static Rfc3986Uri of(Context context, Rfc3986Components components) {
        Rfc3986Uri uri = new Rfc3986Uri(context.prepareBuiltinClass(NAME));
        uri.initializeComponents(components);
        return uri;
    }

    private Rfc3986Uri createModified(Rfc3986Components components) {
        return of(getContext(), components.disambiguatePath());
    }

    private Rfc3986Components getNormalized() {
        if (normalized == null) normalized = getComponents().normalizeSyntax();
        return normalized;
    }

    /** Returns the components of {@code uri} resolved against {@code base}, or an error message. */
    private static Object parseAndResolve(String uri, @Nullable Rfc3986Uri base) {
        Rfc3986Components parsed = Rfc3986Components.parseReference(uri);
        if (parsed == null) return "The specified URI is malformed";
        if (Objects.requireNonNullElse(parsed.getPortNumber(), 0L) < 0) return "The port is out of range";
        if (base == null) return parsed;
        if (base.getComponents().scheme() == null) return "The specified base URI must be absolute";
        return base.getComponents().resolveReference(parsed);
    }

    private static Rfc3986Components parseOrThrow(String uri, @Nullable Rfc3986Uri base) {
        Object result = parseAndResolve(uri, base);
        if (result instanceof Rfc3986Components components) return components;
        throw Errors.newException(UriTypes.INVALID_URI, (String) result);
    }

    private static void requireValid(boolean isValid, String message) {
        if (!isValid) throw Errors.newException(UriTypes.INVALID_URI, message);
    }

    private static void checkComponent(boolean isValid, String componentName) {
        requireValid(isValid, "The specified " + componentName + " is malformed");
    }

    private static @Nullable String extractUsername(@Nullable String userInfo) {
        return userInfo == null ? null : userInfo.split(":", 2)[0];
    }

    private static @Nullable String extractPassword(@Nullable String userInfo) {
        if (userInfo == null) return null;
        return userInfo.contains(":") ? userInfo.substring(userInfo.indexOf(':') + 1) : "";
    }

    @Override
    @Nullable
    Rfc3986Components tryParse(String uri) {
        return parseAndResolve(uri, null) instanceof Rfc3986Components components ? components : null;
    }

    @Builtin("parse")
    public static @PhpType("?static") Object parse(
            Context context, String uri, @Default("null") @Nullable Rfc3986Uri baseUrl) {
        return parseAndResolve(uri, baseUrl) instanceof Rfc3986Components components
                ? of(context, components)
                : Null.NULL;
    }

    @Builtin("__construct")
    public void construct(String uri, @Default("null") @Nullable Rfc3986Uri baseUrl) {
        initializeComponents(parseOrThrow(uri, baseUrl));
    }

    @Builtin("getScheme")
    public @Nullable String getScheme() {
        return getNormalized().scheme();
    }

    @Builtin("getRawScheme")
    public @Nullable String getRawScheme() {
        return getComponents().scheme();
    }

    @Builtin("withScheme")
    public @PhpType("static") PhpObject withScheme(@Nullable String scheme) {
        checkComponent(scheme == null || Rfc3986Syntax.isScheme(scheme), "scheme");
        return createModified(getComponents().withScheme(scheme));
    }

    @Builtin("getUserInfo")
    public @Nullable String getUserInfo() {
        return getNormalized().userInfo();
    }

    @Builtin("getRawUserInfo")
    public @Nullable String getRawUserInfo() {
        return getComponents().userInfo();
    }

    @Builtin("withUserInfo")
    public @PhpType("static") PhpObject withUserInfo(@Nullable String userinfo) {
        Rfc3986Components old = getComponents();
        requireValid(userinfo == null || old.host() != null, "Cannot set a userinfo without having a host");
        checkComponent(userinfo == null || Rfc3986Syntax.isUserInfo(userinfo), "userinfo");
        return createModified(old.withAuthority(userinfo, old.host(), old.port()));
    }

    @Builtin("getUsername")
    public @Nullable String getUsername() {
        return extractUsername(getNormalized().userInfo());
    }

    @Builtin("getRawUsername")
    public @Nullable String getRawUsername() {
        return extractUsername(getComponents().userInfo());
    }

    @Builtin("getPassword")
    public @Nullable String getPassword() {
        return extractPassword(getNormalized().userInfo());
    }

    @Builtin("getRawPassword")
    public @Nullable String getRawPassword() {
        return extractPassword(getComponents().userInfo());
    }

    @Builtin("getHost")
    public @Nullable String getHost() {
        return getNormalized().host();
    }

    @Builtin("getRawHost")
    public @Nullable String getRawHost() {
        return getComponents().host();
    }

    @Builtin("withHost")
    public @PhpType("static") PhpObject withHost(@Nullable String host) {
        Rfc3986Components old = getComponents();
        requireValid(host != null || old.userInfo() == null, "Cannot remove the host from a URI that has a userinfo");
        requireValid(host != null || old.port() == null, "Cannot remove the host from a URI that has a port");
        checkComponent(host == null || Rfc3986Syntax.isHost(host), "host");
        return createModified(old.withAuthority(old.userInfo(), host, old.port()));
    }

    @Builtin("getPort")
    public @Nullable Long getPort() {
        return getComponents().getPortNumber();
    }

    @Builtin("withPort")
    public @PhpType("static") PhpObject withPort(@Nullable Long port) {
        Rfc3986Components old = getComponents();
        requireValid(port == null || old.host() != null, "Cannot set a port without having a host");
        checkComponent(port == null || port >= 0, "port");
        return createModified(old.withAuthority(old.userInfo(), old.host(), port == null ? null : port.toString()));
    }

    @Builtin("getPath")
    public String getPath() {
        return getNormalized().path();
    }

    @Builtin("getRawPath")
    public String getRawPath() {
        return getComponents().path();
    }

    @Builtin("withPath")
    public @PhpType("static") PhpObject withPath(String path) {
        boolean followsAuthority = getComponents().host() == null || path.isEmpty() || path.startsWith("/");
        checkComponent(followsAuthority && Rfc3986Syntax.isPath(path), "path");
        return createModified(getComponents().withPath(path));
    }

    @Builtin("getQuery")
    public @Nullable String getQuery() {
        return getNormalized().query();
    }

    @Builtin("getRawQuery")
    public @Nullable String getRawQuery() {
        return getComponents().query();
    }

    @Builtin("withQuery")
    public @PhpType("static") PhpObject withQuery(@Nullable String query) {
        checkComponent(query == null || Rfc3986Syntax.isQueryOrFragment(query), "query");
        return createModified(
                getComponents().withQueryAndFragment(query, getComponents().fragment()));
    }

    @Builtin("getFragment")
    public @Nullable String getFragment() {
        return getNormalized().fragment();
    }

    @Builtin("getRawFragment")
    public @Nullable String getRawFragment() {
        return getComponents().fragment();
    }

    @Builtin("withFragment")
    public @PhpType("static") PhpObject withFragment(@Nullable String fragment) {
        checkComponent(fragment == null || Rfc3986Syntax.isQueryOrFragment(fragment), "fragment");
        return createModified(
                getComponents().withQueryAndFragment(getComponents().query(), fragment));
    }

    @Builtin("equals")
    public boolean isEquivalentTo(
            Rfc3986Uri uri, @PhpType(UriTypes.COMPARISON_MODE) @Default("") @Nullable Object comparisonMode) {
        return toComparable(comparisonMode).equals(uri.toComparable(comparisonMode));
    }

    private String toComparable(@Nullable Object comparisonMode) {
        Rfc3986Components uri = getNormalized();
        return uri.withQueryAndFragment(uri.query(), includesFragment(comparisonMode) ? uri.fragment() : null)
                .toUriString();
    }

    @Builtin("toString")
    public String toNormalizedString() {
        return getNormalized().toUriString();
    }

    @Builtin("toRawString")
    public String toRawString() {
        return getComponents().toUriString();
    }

    @Builtin("resolve")
    public @PhpType("static") PhpObject resolve(String uri) {
        return of(getContext(), parseOrThrow(uri, this));
    }

    @Builtin("__serialize")
    public PhpArray serialize() {
        return buildSerializedForm(toRawString());
    }

    @Builtin("__unserialize")
    public void unserialize(PhpArray data) {
        restoreSerializedForm(data);
    }

    @Builtin("__debugInfo")
    public PhpArray debugInfo() {
        return buildDebugInfo(
                getRawScheme(),
                getRawUsername(),
                getRawPassword(),
                getRawHost(),
                getPort(),
                getRawPath(),
                getRawQuery(),
                getRawFragment());
    }
}
