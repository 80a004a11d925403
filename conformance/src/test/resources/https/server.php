<?php
// Serves HTTPS until a request for /quit. The directory $argv[1] receives the port and the trusted certificate.
require __DIR__ . '/../cases/network/server.inc';
file_put_contents("$argv[1]/authority.pem", $authority = createIdentity('Test CA'));
$context = stream_context_create(['ssl' => ['local_cert' => saveTemporarily(createIdentity('localhost', $authority))]]);
$server = stream_socket_server('tls://127.0.0.1:0', context: $context);
file_put_contents("$argv[1]/port.new", explode(':', stream_socket_get_name($server, false))[1]);
rename("$argv[1]/port.new", "$argv[1]/port");
do {
    $peer = @stream_socket_accept($server);
    $head = $peer ? @stream_get_line($peer, 4096, "\r\n\r\n") : '';
    if ($head) fwrite($peer, "HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: 300000\r\n\r\n" . str_repeat('abc', 100000));
    $peer = null;
} while (!str_contains((string) $head, '/quit'));
