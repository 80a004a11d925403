package phpjvm.stdlib.standard.output;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import phpjvm.runtime.Context;
import phpjvm.runtime.RequestSnapshot;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.html.HtmlFunctions;
import phpjvm.stdlib.standard.url.PercentEncoding;
import phpjvm.stdlib.standard.url.UrlParser;

/** The output handler that adds variables to the links and forms of an HTML page. */
public final class UrlRewriter {
    private static final Pattern TAG = Pattern.compile("<([A-Za-z:]++)([^<>]*+)>");
    private static final Pattern ATTRIBUTE =
            Pattern.compile("([A-Za-z][A-Za-z-]*+)(?: *+= *+(?:\"([^\"]*+)\"|'([^']*+)'|([^\\s\"']++)))?+");

    private final Context context;
    private final String settingPrefix;
    private final List<Map.Entry<String, String>> variables = new ArrayList<>();
    private boolean isStarted;

    /** The incomplete tag at the end of the previous chunk. */
    private String pendingTag = "";

    /** The rewriters of output_add_rewrite_var() and of session.use_trans_sid, which have separate settings. */
    public static final class Rewriters implements RequestSnapshot.Restorable {
        private final UrlRewriter user;
        private final UrlRewriter session;

        public Rewriters(Context context) {
            user = new UrlRewriter(context, "url_rewriter.");
            session = new UrlRewriter(context, "session.trans_sid_");
        }

        @Override
        public Runnable captureState(RequestSnapshot snapshot) {
            resetRewriters();
            return this::resetRewriters;
        }

        private void resetRewriters() {
            for (UrlRewriter rewriter : List.of(user, session)) {
                rewriter.variables.clear();
                rewriter.isStarted = false;
                rewriter.pendingTag = "";
            }
        }
    }

    private UrlRewriter(Context context, String settingPrefix) {
        this.context = context;
        this.settingPrefix = settingPrefix;
    }

    @Builtin("output_add_rewrite_var")
    public static boolean outputAddRewriteVar(Context context, String name, String value) {
        context.getState(Rewriters.class).user.addVariable(name, value);
        return true;
    }

    @Builtin("output_reset_rewrite_vars")
    public static boolean outputResetRewriteVars(Context context) {
        context.getState(Rewriters.class).user.variables.clear();
        return true;
    }

    public static void setSessionVariable(Context context, String name, String id) {
        UrlRewriter rewriter = context.getState(Rewriters.class).session;
        rewriter.variables.clear();
        rewriter.addVariable(name, id);
    }

    private void addVariable(String name, String value) {
        if (!isStarted) OutputBuffers.of(context).pushInternalBuffer("URL-Rewriter", this::rewriteChunk);
        isStarted = true;
        variables.add(Map.entry(name, value));
    }

    private String rewriteChunk(String chunk, boolean isFinal) {
        String html = pendingTag + chunk;
        int tagStart = html.lastIndexOf('<');
        int end = isFinal || tagStart <= html.lastIndexOf('>') ? html.length() : tagStart;
        pendingTag = html.substring(end);
        if (variables.isEmpty()) return html.substring(0, end);
        Map<String, String> attributeByTag = new HashMap<>();
        for (String pair : readList("tags"))
            if (pair.contains("=")) attributeByTag.putIfAbsent(pair.split("=", 2)[0], pair.split("=", 2)[1]);
        return TAG.matcher(html.substring(0, end)).replaceAll(tag -> {
            String attribute = attributeByTag.get(Bytes.toLowerCase(tag.group(1)));
            return Matcher.quoteReplacement(
                    attribute == null ? tag.group() : rewriteTag(tag.group(1), tag.group(2), attribute));
        });
    }

    private List<String> readList(String setting) {
        return Stream.of(Bytes.toLowerCase(context.ini.getString(settingPrefix + setting))
                        .split(",", -1))
                .filter(item -> !item.isEmpty())
                .toList();
    }

    private String rewriteTag(String tagName, String attributes, String urlAttribute) {
        StringBuilder tag = new StringBuilder("<" + tagName);
        String action = "";
        int copied = 0;
        for (Matcher attribute = ATTRIBUTE.matcher(attributes); attribute.find(); ) {
            int group = attribute.group(2) != null ? 2 : attribute.group(3) != null ? 3 : 4;
            String value = attribute.group(group);
            if (value != null && attribute.group(1).equalsIgnoreCase("action")) action = value;
            if (value == null || !attribute.group(1).equalsIgnoreCase(urlAttribute)) continue;
            tag.append(attributes, copied, attribute.start(group)).append(appendVariables(value));
            copied = attribute.end(group);
        }
        tag.append(attributes, copied, attributes.length()).append('>');
        if (tagName.equalsIgnoreCase("form") && isPermittedUrl(action, true)) {
            for (Map.Entry<String, String> variable : variables)
                tag.append("<input type=\"hidden\" name=\"" + escapeHtml(variable.getKey()) + "\" value=\""
                        + escapeHtml(variable.getValue()) + "\" />");
        }
        return tag.toString();
    }

    private static String escapeHtml(String text) {
        return HtmlFunctions.htmlspecialchars(
                text, HtmlFunctions.ENT_QUOTES | HtmlFunctions.ENT_SUBSTITUTE, null, false);
    }

    /** Returns true if {@code url} is relative or has a listed host, so that no variable is disclosed to another site. */
    private boolean isPermittedUrl(String url, boolean isFormAction) {
        if (!(UrlParser.parseUrl(url, -1) instanceof PhpArray parts)) return false;
        if (parts.get("scheme") instanceof String scheme
                && !scheme.equalsIgnoreCase("http")
                && !scheme.equalsIgnoreCase("https")) return false;
        if (!(parts.get("host") instanceof String host)) return true;
        List<String> hosts = readList("hosts");
        if (!hosts.isEmpty() || !isFormAction) return hosts.contains(Bytes.toLowerCase(host));
        return context.globals.get("_SERVER") instanceof PhpArray server
                && server.get("HTTP_HOST") instanceof String ownHost
                && ownHost.split(":", 2)[0].equalsIgnoreCase(host);
    }

    private String appendVariables(String url) {
        if (url.startsWith("#") || !isPermittedUrl(url, false)) return url;
        int fragment = url.contains("#") ? url.indexOf('#') : url.length();
        String separator = context.ini.getString("arg_separator.output");
        String query = variables.stream()
                .map(variable -> PercentEncoding.rawurlencode(variable.getKey()) + "="
                        + PercentEncoding.rawurlencode(variable.getValue()))
                .collect(Collectors.joining(separator));
        boolean hasQuery = url.indexOf('?', 0, fragment) >= 0;
        String joiner = hasQuery ? separator : url.matches("[^/]*//[^/#]*") ? "/?" : "?";
        return url.substring(0, fragment) + joiner + query + url.substring(fragment);
    }
}
