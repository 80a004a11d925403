package phpjvm.stdlib.curl;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.stream.Streams;

/** The classes that describe a file in a multipart request. */
public final class UploadClasses {
    private UploadClasses() {}

    @Builtin("curl_file_create")
    @PhpType("CURLFile")
    public static PhpObject createFile(
            Context context,
            String filename,
            @Default("null") @Nullable String mimeType,
            @Default("null") @Nullable String postedFilename) {
        Streams.checkPath(filename, 1);
        PhpObject file = context.prepareBuiltinClass("CURLFile").instantiate();
        FileClass.constructFile(file, filename, mimeType, postedFilename);
        return file;
    }

    /** A file that is read when the request is sent. */
    @BuiltinClass(
            value = "CURLFile",
            flags = Flags.NOT_SERIALIZABLE,
            properties = {
                @BuiltinClass.Prop(name = "name", type = "string", value = "''"),
                @BuiltinClass.Prop(name = "mime", type = "string", value = "''"),
                @BuiltinClass.Prop(name = "postname", type = "string", value = "''")
            })
    public static final class FileClass {
        private FileClass() {}

        private static String getProperty(PhpObject file, String name) {
            return Values.toStr(Objects.requireNonNullElse(file.getPropertyUnchecked(name), ""));
        }

        @Builtin("__construct")
        public static void constructFile(
                @This PhpObject file,
                String filename,
                @Named("mime_type") @Default("null") @Nullable String mimeType,
                @Named("posted_filename") @Default("null") @Nullable String postedFilename) {
            file.setPropertyUnchecked("name", Streams.checkPath(filename, 1));
            if (mimeType != null) setMimeType(file, mimeType);
            if (postedFilename != null) setPostFilename(file, postedFilename);
        }

        @Builtin(value = "getFilename", flags = Flags.TENTATIVE)
        public static String getFilename(@This PhpObject file) {
            return getProperty(file, "name");
        }

        @Builtin(value = "getMimeType", flags = Flags.TENTATIVE)
        public static String getMimeType(@This PhpObject file) {
            return getProperty(file, "mime");
        }

        @Builtin(value = "getPostFilename", flags = Flags.TENTATIVE)
        public static String getPostFilename(@This PhpObject file) {
            return getProperty(file, "postname");
        }

        @Builtin(value = "setMimeType", flags = Flags.TENTATIVE)
        public static void setMimeType(@This PhpObject file, @Named("mime_type") String mimeType) {
            file.setPropertyUnchecked("mime", mimeType);
        }

        @Builtin(value = "setPostFilename", flags = Flags.TENTATIVE)
        public static void setPostFilename(@This PhpObject file, @Named("posted_filename") String postedFilename) {
            file.setPropertyUnchecked("postname", postedFilename);
        }
    }

    /** A file whose contents are a string. */
    @BuiltinClass(
            value = "CURLStringFile",
            properties = {
                @BuiltinClass.Prop(name = "data", type = "string"),
                @BuiltinClass.Prop(name = "postname", type = "string"),
                @BuiltinClass.Prop(name = "mime", type = "string")
            })
    public static final class StringFileClass {
        private StringFileClass() {}

        @Builtin("__construct")
        public static void constructFile(
                @This PhpObject file,
                String data,
                String postname,
                @Default("\"application/octet-stream\"") String mime) {
            file.setPropertyUnchecked("data", data);
            file.setPropertyUnchecked("postname", postname);
            file.setPropertyUnchecked("mime", mime);
        }
    }
}
