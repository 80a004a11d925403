package phpjvm.worker;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Objects;
import java.util.zip.CRC32;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.http.MimeTypes;
import org.eclipse.jetty.http.content.ResourceHttpContent;
import org.eclipse.jetty.io.ByteBufferPool;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.ResourceService;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.resource.Resource;
import org.eclipse.jetty.util.resource.ResourceFactory;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.BundledFiles;
import phpjvm.runtime.NativePaths;

/** Sends static files asynchronously, with media types, conditional requests and ranges. It uses no worker. */
final class StaticFileService {
    private static final int BUFFER_SIZE = 32 << 10;

    private final BundledFiles bundle;
    private final Instant startTime = Instant.now();
    private final ResourceService resources = new ResourceService();

    StaticFileService(BundledFiles bundle) {
        this.bundle = bundle;
        resources.setEtags(true);
    }

    void sendFile(Route.StaticFile route, Request request, Response response, Callback callback) {
        if (!request.getMethod().equals("GET") && !request.getMethod().equals("HEAD")) {
            response.getHeaders().put(HttpHeader.ALLOW, "GET, HEAD");
            Response.writeError(request, response, callback, HttpStatus.METHOD_NOT_ALLOWED_405);
            return;
        }
        Resource resource = route.isBundled()
                ? new BundledResource(bundle.readFile(route.file()), startTime)
                : ResourceFactory.root().newResource(NativePaths.toPath(route.file()));
        if (!resource.isReadable()) {
            Response.writeError(request, response, callback, HttpStatus.FORBIDDEN_403);
            return;
        }
        String type = Objects.requireNonNullElse(
                MimeTypes.DEFAULTS.getMimeByExtension(route.file()), "application/octet-stream");
        ByteBufferPool.Sized buffers =
                new ByteBufferPool.Sized(request.getComponents().getByteBufferPool(), false, BUFFER_SIZE);
        resources.doGet(
                request,
                response,
                callback,
                new ResourceHttpContent(resource, type.startsWith("text/") ? type + "; charset=UTF-8" : type, buffers) {
                    @Override
                    public HttpField getETag() {
                        return resource instanceof BundledResource bundled ? bundled.computeETag() : super.getETag();
                    }
                });
    }

    /** A file in the jar. Its modification time is the server's start, and its entity tag is a checksum. */
    private static final class BundledResource extends Resource {
        private final Instant lastModified;

        private final byte[] contents;

        BundledResource(byte[] contents, Instant lastModified) {
            this.lastModified = lastModified;
            this.contents = contents;
        }

        HttpField computeETag() {
            CRC32 checksum = new CRC32();
            checksum.update(contents);
            return new HttpField(
                    HttpHeader.ETAG, "\"" + Long.toHexString(checksum.getValue()) + "-" + contents.length + "\"");
        }

        @Override
        public InputStream newInputStream() {
            return new ByteArrayInputStream(contents);
        }

        @Override
        public long length() {
            return contents.length;
        }

        @Override
        public Instant lastModified() {
            return lastModified;
        }

        @Override
        public boolean exists() {
            return true;
        }

        @Override
        public boolean isReadable() {
            return true;
        }

        @Override
        public boolean isDirectory() {
            return false;
        }

        @Override
        public @Nullable Path getPath() {
            return null;
        }

        @Override
        public @Nullable URI getURI() {
            return null;
        }

        @Override
        public String getName() {
            return "bundled file";
        }

        @Override
        public @Nullable String getFileName() {
            return null;
        }

        @Override
        public @Nullable Resource resolve(String subUriPath) {
            return null;
        }
    }
}
