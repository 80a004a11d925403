package phpjvm.stdlib.curl;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.MemoryLimit;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.core.OpaqueObject;
import phpjvm.stdlib.standard.stream.PhpStream;
import phpjvm.stdlib.standard.stream.Streams;

/** An easy handle: its options, the result of its last transfer, and its callbacks. Used on the script's thread. */
@BuiltinClass(
        value = "CurlHandle",
        flags = Flags.FINAL | Flags.NO_DYNAMIC_PROPERTIES | Flags.NOT_SERIALIZABLE,
        instantiationError = "Cannot directly construct CurlHandle, use curl_init() instead")
public final class CurlHandle extends OpaqueObject {
    private static final long WRITE_PAUSE = 0x10000001;
    private static final long READ_ABORT = 0x10000000;

    CurlOptions options = new CurlOptions();
    TransferInfo info = new TransferInfo();
    final ConnectionPool pool = new ConnectionPool();

    @Nullable
    CurlException failure;

    /** The option that receives the body: FILE, RETURNTRANSFER or WRITEFUNCTION, whichever was set last; or null. */
    @Nullable
    CurlOption bodySink;

    boolean recordsRequestHeader;
    boolean inMultiHandle;
    boolean running;
    volatile boolean paused;

    /** The cookie files that the next transfer loads. */
    final List<String> pendingCookieFiles = new ArrayList<>();

    private @Nullable CookieJar cookies;
    private StringBuilder received = new StringBuilder();

    public CurlHandle(PhpClass cls) {
        super(cls);
    }

    /** An int cast gives the object id, as it gave the resource id before PHP 8. */
    @Override
    public String getNumericString() {
        return Long.toString(getObjectId());
    }

    @Override
    protected void forEachOwnedInState(ReferenceVisitor visitor) {
        for (Object value : options.values.values()) if (value instanceof RefCounted) visitor.visit(value);
        visitor.visitBuffer(received.length());
    }

    @Override
    protected @Nullable UnwindException releaseState(@Nullable UnwindException pending) {
        pool.closeAll();
        saveCookies();
        return super.releaseState(pending);
    }

    @Override
    protected void copyStateFrom(PhpObject original) {
        CurlHandle other = (CurlHandle) original;
        options = other.options.copy();
        for (Object value : options.values.values()) RefCounts.retain(value);
        bodySink = other.bodySink;
        recordsRequestHeader = other.recordsRequestHeader;
        pendingCookieFiles.addAll(other.pendingCookieFiles);
        if (other.cookies != null)
            for (String line : other.cookies.toLines()) enableCookies().applyLine(line, false);
    }

    /** Stores {@code value}, or removes the option if it is null. */
    void storeOption(CurlOption option, @Nullable Object value) {
        RefCounts.retain(value);
        RefCounts.release(value == null ? options.values.remove(option) : options.values.put(option, value));
    }

    void resetOptions() {
        for (CurlOption option : List.copyOf(options.values.keySet()))
            if (option != CurlOption.SHARE) storeOption(option, null);
        options.method = CurlOptions.Method.GET;
        info = new TransferInfo();
        bodySink = null;
        recordsRequestHeader = false;
    }

    /** Returns the cookie jar in use, or null if the cookie engine is off. */
    @Nullable
    CookieJar findCookies() {
        return options.values.get(CurlOption.SHARE) instanceof CurlShareHandle share && share.cookies != null
                ? share.cookies
                : cookies;
    }

    CookieJar enableCookies() {
        if (cookies == null) cookies = new CookieJar();
        return Objects.requireNonNull(findCookies());
    }

    void saveCookies() {
        CookieJar jar = findCookies();
        String path = options.getString(CurlOption.COOKIEJAR);
        if (jar == null || path.isEmpty()) return;
        StringBuilder text = new StringBuilder("# Netscape HTTP Cookie File\n\n");
        for (String line : jar.toLines()) text.append(line).append('\n');
        try {
            Files.write(getContext().host.resolvePath(path), Bytes.toArray(text.toString()));
        } catch (IOException _) {
            // libcurl reports this failure only in its verbose log.
        }
    }

    /** Resets the result for a new transfer, and returns its cookie jar. */
    @Nullable
    CookieJar prepareTransfer(TransferInfo newInfo) {
        info = newInfo;
        failure = null;
        paused = false;
        received = new StringBuilder();
        for (String path : pendingCookieFiles) {
            try {
                for (String line :
                        Streams.of(getContext()).readLocalFile(path).lines().toList())
                    enableCookies().applyLine(line, options.isEnabled(CurlOption.COOKIESESSION));
            } catch (IOException _) {
                // A missing file only enables the cookie engine.
            }
        }
        pendingCookieFiles.clear();
        return findCookies();
    }

    String getReceivedBody() {
        return received.toString();
    }

    /** Calls the callback in {@code option}, and returns its result as a string, an int or null. */
    private @Nullable Object callCallback(CurlOption option, Object... arguments) {
        if (!(options.values.get(option) instanceof Callback callback)) return null;
        callback.retain();
        try {
            Object result = callback.call(arguments);
            Object scalar = option == CurlOption.READFUNCTION && result instanceof CharSequence
                    ? result.toString()
                    : (Object) Values.toInt(result);
            RefCounts.freeIfUnowned(result);
            return scalar;
        } finally {
            callback.release();
        }
    }

    private long writeToStream(CurlOption option, String bytes) {
        return options.values.get(option) instanceof PhpStream stream && !stream.isClosed() ? stream.write(bytes) : -1;
    }

    /** Returns false if the transfer is paused, in which case {@code bytes} must be passed again. */
    boolean tryWriteBody(String bytes) throws CurlException {
        if (paused) return false;
        long count = bytes.length();
        if (bodySink == CurlOption.WRITEFUNCTION) {
            count = callCallback(CurlOption.WRITEFUNCTION, this, bytes) instanceof Long result ? result : -1;
        } else if (bodySink == CurlOption.FILE) {
            count = writeToStream(CurlOption.FILE, bytes);
        } else if (bodySink == CurlOption.RETURNTRANSFER) {
            MemoryLimit.checkGrowth(received.length() + count);
            received.append(bytes);
        } else {
            getContext().output.write(bytes);
        }
        if (count == WRITE_PAUSE) paused = true;
        else if (count != bytes.length())
            throw CurlException.Code.WRITE_ERROR.toException("Failure writing output to destination");
        return count != WRITE_PAUSE;
    }

    void writeHeader(String line) throws CurlException {
        Object count = callCallback(CurlOption.HEADERFUNCTION, this, line);
        if (count == null && options.isSet(CurlOption.WRITEHEADER)) count = writeToStream(CurlOption.WRITEHEADER, line);
        if (count instanceof Long written && written != line.length())
            throw CurlException.Code.WRITE_ERROR.toException("Failed writing header");
    }

    boolean writeLog(String text) {
        return options.isSet(CurlOption.STDERR)
                ? writeToStream(CurlOption.STDERR, text) >= 0
                : getContext().output.writeError(text);
    }

    /** Returns up to {@code maxLength} bytes from the read callback or CURLOPT_INFILE, or "" at the end. */
    String readUploadChunk(long maxLength) throws CurlException {
        Object source = options.values.getOrDefault(CurlOption.INFILE, Null.NULL);
        Object result = callCallback(CurlOption.READFUNCTION, this, source, maxLength);
        if (result == null && source instanceof PhpStream stream && !stream.isClosed()) result = stream.read(maxLength);
        if (result instanceof Long code && code >= READ_ABORT)
            throw CurlException.Code.ABORTED_BY_CALLBACK.toException("operation aborted by callback");
        return result instanceof String bytes ? bytes.substring(0, (int) Math.min(maxLength, bytes.length())) : "";
    }

    /** Returns false if the callback aborts the transfer. */
    boolean callProgressCallback() {
        CurlOption option =
                options.isSet(CurlOption.XFERINFOFUNCTION) ? CurlOption.XFERINFOFUNCTION : CurlOption.PROGRESSFUNCTION;
        Object result = callCallback(
                option,
                this,
                Math.max(info.downloadLength, 0),
                info.downloadedSize,
                Math.max(info.uploadLength, 0),
                info.uploadedSize);
        return result == null || result.equals(0L);
    }
}
