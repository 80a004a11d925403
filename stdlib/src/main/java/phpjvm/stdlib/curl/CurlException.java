package phpjvm.stdlib.curl;

/** A failed transfer. The message is that of curl_error(). */
@SuppressWarnings("serial") // Never serialized.
final class CurlException extends Exception {
    /** The CURLE_* codes that transfers report, with the text of curl_strerror(). */
    enum Code {
        OK(0, "No error"),
        UNSUPPORTED_PROTOCOL(1, "Unsupported protocol"),
        FAILED_INIT(2, "Failed initialization"),
        URL_MALFORMAT(3, "URL using bad/illegal format or missing URL"),
        NOT_BUILT_IN(
                4,
                "A requested feature, protocol or option was not found built-in in this libcurl due to a build-time decision."),
        COULDNT_RESOLVE_PROXY(5, "Couldn't resolve proxy name"),
        COULDNT_RESOLVE_HOST(6, "Couldn't resolve host name"),
        COULDNT_CONNECT(7, "Couldn't connect to server"),
        WEIRD_SERVER_REPLY(8, "Weird server reply"),
        PARTIAL_FILE(18, "Transferred a partial file"),
        HTTP_RETURNED_ERROR(22, "HTTP response code said error"),
        WRITE_ERROR(23, "Failed writing received data to disk/application"),
        READ_ERROR(26, "Failed to open/read local data from file/application"),
        OPERATION_TIMEDOUT(28, "Timeout was reached"),
        RANGE_ERROR(33, "Requested range was not delivered by the server"),
        SSL_CONNECT_ERROR(35, "SSL connect error"),
        FILE_COULDNT_READ_FILE(37, "Couldn't read a file:// file"),
        ABORTED_BY_CALLBACK(42, "Operation was aborted by an application callback"),
        INTERFACE_FAILED(45, "Failed binding local connection end"),
        TOO_MANY_REDIRECTS(47, "Number of redirects hit maximum amount"),
        UNKNOWN_OPTION(48, "An unknown option was passed in to libcurl"),
        GOT_NOTHING(52, "Server returned nothing (no headers, no data)"),
        SEND_ERROR(55, "Failed sending data to the peer"),
        RECV_ERROR(56, "Failure when receiving data from the peer"),
        SSL_CERTPROBLEM(58, "Problem with the local SSL certificate"),
        PEER_FAILED_VERIFICATION(60, "SSL peer certificate or SSH remote key was not OK"),
        BAD_CONTENT_ENCODING(61, "Unrecognized or bad HTTP Content or Transfer-Encoding"),
        FILESIZE_EXCEEDED(63, "Maximum file size exceeded"),
        SEND_FAIL_REWIND(65, "Send failed since rewinding of the data stream failed"),
        SSL_CACERT_BADFILE(77, "Problem with the SSL CA cert (path? access rights?)"),
        SSL_PINNEDPUBKEYNOTMATCH(90, "SSL public key does not match pinned public key");

        final long number;
        final String description;

        Code(long number, String description) {
            this.number = number;
            this.description = description;
        }

        CurlException toException() {
            return toException(description);
        }

        CurlException toException(String message) {
            return new CurlException(this, message);
        }
    }

    final Code code;

    private CurlException(Code code, String message) {
        super(message, null, false, false);
        this.code = code;
    }
}
