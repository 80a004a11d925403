--TEST--
The http:// wrapper sends its context options, follows redirects and decodes chunks
--FILE--
<?php
$server = stream_socket_server('tcp://127.0.0.1:0');
$address = stream_socket_get_name($server, false);
ob_start(fn ($output) => str_replace([$address, "\r"], ['ADDRESS', ''], $output));
set_error_handler(function ($level, $message) { echo $message, "\n"; });

/** Returns a context whose notification callback answers each connection, so that no second process is needed. */
function respond(array $options, string ...$responses) {
    return stream_context_create(['http' => $options], ['notification' => function ($event) use (&$responses) {
        if ($event !== STREAM_NOTIFY_CONNECT) return;
        $GLOBALS['peers'][] = $peer = stream_socket_accept($GLOBALS['server']);
        fwrite($peer, array_shift($responses));
        stream_socket_shutdown($peer, STREAM_SHUT_WR);
    }]);
}
function show(...$values): void {
    echo json_encode($values, JSON_UNESCAPED_SLASHES), "\n";
    while ($peer = array_shift($GLOBALS['peers'])) echo '> ', stream_get_contents($peer), "\n";
}
function fetch(string $url, $context): void {
    $http_response_header = null;
    show(file_get_contents($url, context: $context), $http_response_header);
}

$ok = "HTTP/1.1 200 OK\r\nContent-Length: 2\r\nX-Folded: a\r\n b\r\n\r\nok";
fetch("http://user:p%40ss@$address/a?b=c#d", respond(['user_agent' => 'test', 'header' => ['A: 1', 'B: 2']], $ok));
$redirect = fn (int $status) => "HTTP/1.1 $status Moved\r\nLocation: /next\r\n\r\n";
$post = ['method' => 'POST', 'content' => 'a=1', 'header' => "Content-Type: text/plain\r\nA: 1"];
fetch("http://$address", respond($post, $redirect(307), $redirect(302), $ok));
fetch("http://$address", respond(['follow_location' => 0, 'protocol_version' => 1.0], $redirect(301)));
fetch("http://$address", respond(['max_redirects' => 1], $redirect(301)));
fetch("http://$address", respond([], "HTTP/1.1 302 Found\r\nLocation: file:///etc/passwd\r\n\r\n", $ok));
$missing = "HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 404 Not Found\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nno\r\n3;x\r\nne!\r\n0\r\n\r\n";
fetch("http://$address", respond([], $missing));
fetch("http://$address", respond(['ignore_errors' => true, 'method' => 'PUT', 'content' => 'x'], $missing));
fetch("http://example.test/", respond(['proxy' => "tcp://$address", 'request_fulluri' => true], $ok));
$stream = fopen("http://$address/", 'r', context: respond([], $ok));
$metadata = stream_get_meta_data($stream);
$body = [ftell($stream), fread($stream, 10), fclose($stream)];
show($body, $metadata, http_get_last_response_headers());
http_clear_last_response_headers();
show(http_get_last_response_headers(), get_headers("http://$address/", true, respond([], $redirect(302), $ok)));
var_dump(fopen("http://$address/", 'w'), stream_is_local("http://$address/"));
--EXPECT--
["ok",["HTTP/1.1 200 OK","Content-Length: 2","X-Folded: a b"]]
> GET /a?b=c HTTP/1.1
Authorization: Basic dXNlcjpwQHNz
Host: ADDRESS
Connection: close
User-Agent: test
A: 1
B: 2


["ok",["HTTP/1.1 307 Moved","Location: /next","HTTP/1.1 302 Moved","Location: /next","HTTP/1.1 200 OK","Content-Length: 2","X-Folded: a b"]]
> POST / HTTP/1.1
Host: ADDRESS
Connection: close
Content-Length: 3
Content-Type: text/plain
A: 1

a=1
> POST /next HTTP/1.1
Host: ADDRESS
Connection: close
Content-Length: 3
Content-Type: text/plain
A: 1

a=1
> GET /next HTTP/1.1
Host: ADDRESS
Connection: close
A: 1


["",["HTTP/1.1 301 Moved","Location: /next"]]
> GET / HTTP/1.0
Host: ADDRESS
Connection: close


file_get_contents(http://ADDRESS): Failed to open stream: Redirection limit reached, aborting
[false,["HTTP/1.1 301 Moved","Location: /next"]]
> GET / HTTP/1.1
Host: ADDRESS
Connection: close


["ok",["HTTP/1.1 302 Found","Location: file:///etc/passwd","HTTP/1.1 200 OK","Content-Length: 2","X-Folded: a b"]]
> GET / HTTP/1.1
Host: ADDRESS
Connection: close


> GET /file:///etc/passwd HTTP/1.1
Host: ADDRESS
Connection: close


file_get_contents(http://ADDRESS): Failed to open stream: HTTP request failed! HTTP/1.1 404 Not Found

[false,["HTTP/1.1 404 Not Found"]]
> GET / HTTP/1.1
Host: ADDRESS
Connection: close


file_get_contents(): Content-type not specified assuming application/x-www-form-urlencoded
["none!",["HTTP/1.1 404 Not Found"]]
> PUT / HTTP/1.1
Host: ADDRESS
Connection: close
Content-Length: 1
Content-Type: application/x-www-form-urlencoded

x
["ok",["HTTP/1.1 200 OK","Content-Length: 2","X-Folded: a b"]]
> GET http://example.test/ HTTP/1.1
Host: example.test
Connection: close


[[0,"ok",true],{"timed_out":false,"blocked":true,"eof":false,"wrapper_data":["HTTP/1.1 200 OK","Content-Length: 2","X-Folded: a b"],"wrapper_type":"http","stream_type":"tcp_socket/ssl","mode":"r","unread_bytes":2,"seekable":false,"uri":"http://ADDRESS/"},["HTTP/1.1 200 OK","Content-Length: 2","X-Folded: a b"]]
> GET / HTTP/1.1
Host: ADDRESS
Connection: close


[null,{"0":"HTTP/1.1 302 Moved","Location":"/next","1":"HTTP/1.1 200 OK","Content-Length":"2","X-Folded":"a b"}]
> GET / HTTP/1.1
Host: ADDRESS
Connection: close


> GET /next HTTP/1.1
Host: ADDRESS
Connection: close


fopen(http://ADDRESS/): Failed to open stream: HTTP wrapper does not support writeable connections
bool(false)
bool(false)
