/**
 * The curl extension: HTTP/1.1 over the sockets of {@code standard.net}, and file:// URLs. java.net.http cannot serve it,
 * as it hides the raw header lines, restricts request headers, and cannot disable name verification per request.
 *
 * <p>A transfer runs on the script's thread in curl_exec(), and on a thread of its own in a multi handle. It reaches PHP
 * values only through {@code ScriptCalls}.
 */
package phpjvm.stdlib.curl;
