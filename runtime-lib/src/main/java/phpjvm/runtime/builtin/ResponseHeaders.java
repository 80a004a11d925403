package phpjvm.runtime.builtin;

import java.util.List;
import java.util.Set;
import phpjvm.runtime.Context;
import phpjvm.runtime.RequestSnapshot;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.value.SymbolTable;

/** The header lines of the last response that the HTTP wrapper received. */
public final class ResponseHeaders implements RequestSnapshot.Restorable {
    /** The local variable that a successful or failed request assigns in the calling function. */
    public static final String VARIABLE = "http_response_header";

    /** The built-ins that open a URL, after which compiled code calls {@link #assignVariable}. */
    public static final Set<String> FUNCTIONS =
            Set.of("file_get_contents", "fopen", "file", "readfile", "copy", "get_headers", "get_meta_tags");

    public List<String> lines = List.of();

    /** True if the most recently opened stream received {@link #lines}. */
    public boolean isFresh;

    public ResponseHeaders(Context context) {}

    @Override
    public Runnable captureState(RequestSnapshot snapshot) {
        return () -> recordResponse(List.of());
    }

    public void recordResponse(List<String> received) {
        lines = List.copyOf(received);
        isFresh = !received.isEmpty();
    }

    @Operation(effect = Operation.Effect.REENTERS)
    public static void assignVariable(Context context, SymbolTable variables) {
        ResponseHeaders headers = context.getState(ResponseHeaders.class);
        if (headers.isFresh) variables.getCell(VARIABLE).set(PhpArray.of(headers.lines.toArray()));
        headers.isFresh = false;
    }
}
