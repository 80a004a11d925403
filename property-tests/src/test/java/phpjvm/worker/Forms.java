package phpjvm.worker;

import phpjvm.runtime.Context;
import phpjvm.stdlib.standard.file.Uploads;
import phpjvm.stdlib.standard.request.RequestBody;
import phpjvm.stdlib.standard.url.QueryParser;

/** Exposes the server's form parsers to the fuzzer, without a connection. */
public final class Forms {
    private Forms() {}

    /**
     * Parses {@code input} as a query string, as a Cookie header, and as a content type line followed by a multipart
     * body.
     */
    public static void parseInput(Context context, String input) {
        context.globals.getCell("_GET").bind(new QueryParser(context).parseQuery(input));
        context.globals.getCell("_COOKIE").bind(RequestVariables.parseCookies(context, input));
        String[] typeAndBody = input.split("\n", 2);
        if (typeAndBody.length < 2) return;
        context.getState(RequestBody.class)
                .defineVariables(
                        "POST", "multipart/form-data; " + typeAndBody[0], typeAndBody[1].replace("\n", "\r\n"));
        context.getState(Uploads.class).deleteAll();
    }
}
