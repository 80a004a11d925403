package phpjvm.stdlib.standard.stream;

import java.util.Deque;
import phpjvm.runtime.Context;
import phpjvm.runtime.value.Resource;

/** A bucket brigade: the input or output of a user-space filter. */
final class Brigade extends Resource {
    private static final String TYPE = "userfilter.bucket brigade";

    private final Deque<String> buckets;

    Brigade(Context context, Deque<String> buckets) {
        super(context);
        this.buckets = buckets;
    }

    static Deque<String> getBuckets(Resource argument) {
        if (argument instanceof Brigade brigade) return brigade.buckets;
        throw Streams.createInvalidResourceError(TYPE);
    }

    @Override
    protected String getOpenTypeName() {
        return TYPE;
    }

    @Override
    protected void onClose() {}
}
