package phpjvm.stdlib.standard.stream;

import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Resource;

/** The classes and stream_bucket_* functions for user-space filters. */
public final class BucketFunctions {
    private BucketFunctions() {}

    /** The base class of user-space filters. */
    @BuiltinClass(
            value = "php_user_filter",
            properties = {
                @BuiltinClass.Prop(name = "filtername", type = "string", value = "''"),
                @BuiltinClass.Prop(name = "params", type = "mixed", value = "''"),
                @BuiltinClass.Prop(name = "stream", value = "null")
            })
    public static final class FilterClass {
        private FilterClass() {}

        @Builtin(value = "filter", flags = Flags.TENTATIVE)
        public static long filter(@This PhpObject self, Resource in, Resource out, Ref consumed, boolean closing) {
            return StreamConstants.PSFS_ERR_FATAL;
        }

        @Builtin(value = "onCreate", flags = Flags.TENTATIVE)
        public static boolean onCreate(@This PhpObject self) {
            return true;
        }

        @Builtin(value = "onClose", flags = Flags.TENTATIVE)
        public static void onClose(@This PhpObject self) {}
    }

    /** A chunk of stream data. */
    @BuiltinClass(
            value = "StreamBucket",
            flags = Flags.FINAL,
            properties = {
                @BuiltinClass.Prop(name = "bucket", value = "null"),
                @BuiltinClass.Prop(name = "data", type = "string"),
                @BuiltinClass.Prop(name = "datalen", type = "int"),
                @BuiltinClass.Prop(name = "dataLength", type = "int")
            })
    public static final class BucketClass {
        private BucketClass() {}
    }

    private static final class Bucket extends Resource {
        private static final String TYPE = "userfilter.bucket";

        final String bytes;

        Bucket(Context context, String bytes) {
            super(context);
            this.bytes = bytes;
        }

        @Override
        protected String getOpenTypeName() {
            return TYPE;
        }

        @Override
        protected void onClose() {}
    }

    private static PhpObject wrapBucket(Context context, String bytes) {
        PhpObject object = context.classes.requireClass("StreamBucket").instantiate();
        object.setPropertyUnchecked("bucket", new Bucket(context, bytes));
        object.setPropertyUnchecked("data", bytes);
        object.setPropertyUnchecked("datalen", (long) bytes.length());
        object.setPropertyUnchecked("dataLength", (long) bytes.length());
        return object;
    }

    private static String unwrapBucket(PhpObject object) {
        if (!(object.getPropertyUnchecked("bucket") instanceof Bucket bucket))
            throw Streams.createInvalidResourceError(Bucket.TYPE);
        return object.getPropertyUnchecked("data") instanceof String changed ? changed : bucket.bytes;
    }

    @Builtin("stream_bucket_make_writeable")
    @PhpType("?StreamBucket")
    public static Object bucketMakeWriteable(Context context, Resource brigade) {
        String bytes = Brigade.getBuckets(brigade).poll();
        return bytes == null ? Null.NULL : wrapBucket(context, bytes);
    }

    @Builtin("stream_bucket_new")
    @PhpType("StreamBucket")
    public static PhpObject bucketNew(Context context, Resource stream, String buffer) {
        PhpStream.of(stream, 1);
        return wrapBucket(context, buffer);
    }

    @Builtin("stream_bucket_append")
    public static void bucketAppend(Resource brigade, @PhpType("StreamBucket") PhpObject bucket) {
        Brigade.getBuckets(brigade).addLast(unwrapBucket(bucket));
    }

    @Builtin("stream_bucket_prepend")
    public static void bucketPrepend(Resource brigade, @PhpType("StreamBucket") PhpObject bucket) {
        Brigade.getBuckets(brigade).addFirst(unwrapBucket(bucket));
    }
}
