package phpjvm.stdlib.standard.stream;

import java.io.IOException;
import java.util.List;
import phpjvm.runtime.Context;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.NumericStrings;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.disk.Stat;
import phpjvm.stdlib.standard.os.Descriptor;
import phpjvm.stdlib.standard.os.Libc;
import phpjvm.stdlib.standard.os.OsConstants;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.url.PercentEncoding;

/** The php:// wrapper. */
final class PhpWrapper extends Wrapper {
    private static final long DEFAULT_MEMORY_LIMIT = 2 << 20;
    private static final String OPERATION_FAILED = "operation failed";

    PhpWrapper(Context context) {
        super(context, "PHP");
    }

    @Override
    protected PhpStream openStream(String url, OpenRequest request) throws IOException {
        String path = url.substring("php://".length());
        String name = Bytes.toLowerCase(path);
        String memoryMode = MemoryBackend.normalizeMode(request.mode);
        if (name.startsWith("filter/")) return openFiltered(path.substring("filter".length()), request);
        if (name.equals("output")) return new PhpStream(context, new OutputBackend(context.output), "wb");
        if (request.isForInclude() && !context.ini.getBoolean("allow_url_include")) throw new OsError(OPERATION_FAILED);
        if (name.equals("memory"))
            return new PhpStream(context, new MemoryBackend(new byte[0], memoryMode), memoryMode);
        if (name.startsWith("temp")) {
            int id = context.objects.allocateResourceId();
            return new PhpStream(context, id, new TempBackend(context, memoryMode, parseMemoryLimit(name)), memoryMode);
        }
        if (name.equals("input"))
            return new PhpStream(
                    context, new MemoryBackend(Bytes.toArray(Streams.of(context).requestBody), "rb"), "rb");
        int descriptor = name.startsWith("fd/")
                ? parseDescriptor(name.substring(3))
                : List.of("stdin", "stdout", "stderr").indexOf(name);
        if (descriptor > 2) return openDescriptor(descriptor, request.mode);
        if (descriptor >= 0)
            return new PhpStream(context, Streams.of(context).stdio.openDuplicate(descriptor), request.mode);
        BuiltinErrors.raiseWarning("Invalid php:// URL specified");
        throw new OsError(OPERATION_FAILED);
    }

    private static long parseMemoryLimit(String name) {
        String prefix = "temp/maxmemory:";
        if (!name.startsWith(prefix)) return DEFAULT_MEMORY_LIMIT;
        long limit = Values.toInt(name.substring(prefix.length()));
        if (limit < 0) throw BuiltinErrors.newArgumentValueError(2, "must be greater than or equal to 0");
        return limit;
    }

    /** Duplicates a descriptor that the process inherited. The JVM's own have the close-on-exec flag. */
    private PhpStream openDescriptor(int number, String mode) throws OsError {
        if (!Blocking.mayBlockInNativeCode(context)
                || (int) Libc.callUnchecked("fcntl", number, OsConstants.F_GETFD)
                                .value()
                        != 0) {
            throw new OsError("Error duping file descriptor " + number + "; possibly it doesn't exist: [9]: "
                    + OsError.BAD_DESCRIPTOR);
        }
        Descriptor duplicate = Descriptor.ofBorrowed(number).duplicateFrom(3);
        Stat stat = Stat.ofDescriptor(number);
        if (stat != null && stat.isSocket()) return NetworkStreams.load().wrapSocket(context, duplicate);
        return new PhpStream(context, new DescriptorBackend(context, duplicate, duplicate.getAccessMode()), mode);
    }

    private static int parseDescriptor(String digits) throws OsError {
        if (!(NumericStrings.parseNumeric(digits) instanceof Long number))
            throw new OsError("php://fd/ stream must be specified in the form php://fd/<orig fd>");
        int limit = number >= 0 && number <= 2 ? 3 : Libc.callInt("getdtablesize");
        if (number >= 0 && number < limit) return number.intValue();
        throw new OsError("The file descriptors must be non-negative numbers smaller than " + limit);
    }

    private PhpStream openFiltered(String path, OpenRequest request) throws IOException {
        int resource = path.indexOf("/resource=");
        if (resource < 0) throw Errors.newError("No URL resource specified");
        PhpStream stream;
        try {
            stream = Streams.of(context).openStream(path.substring(resource + "/resource=".length()), request);
        } catch (IOException _) {
            throw new OsError(OPERATION_FAILED);
        }
        stream.retain();
        try {
            for (String part : path.substring(0, resource).split("/", -1)) {
                String list = PercentEncoding.urldecode(part);
                if (Bytes.toLowerCase(list).startsWith("read=")) addFilters(stream, list.substring(5), true, false);
                else if (Bytes.toLowerCase(list).startsWith("write="))
                    addFilters(stream, list.substring(6), false, true);
                else
                    addFilters(
                            stream,
                            list,
                            FilterRegistry.isReadMode(request.mode),
                            FilterRegistry.isWriteMode(request.mode));
            }
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(stream);
        }
        return RefCounts.releaseWithoutFree(stream);
    }

    private void addFilters(PhpStream stream, String list, boolean reading, boolean writing) {
        for (String name : list.split("\\|", -1)) {
            if (name.isEmpty()) continue;
            if (reading) addFilter(stream.readFilters, name);
            if (writing) addFilter(stream.writeFilters, name);
        }
    }

    private void addFilter(FilterChain chain, String name) {
        Filter filter = FilterRegistry.of(context).createFilter(name, null);
        if (filter != null) chain.addFilter(filter, true);
        else BuiltinErrors.raiseWarning("Unable to create filter (" + name + ")");
    }
}
