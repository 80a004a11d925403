--TEST--
TLS clients verify the chain and the name by default
--FILE--
<?php
require __DIR__ . '/server.inc';
$authority = createIdentity('Test CA');
$identity = createIdentity('localhost', $authority);
$trusted = ['cafile' => saveTemporarily($authority), 'peer_name' => 'localhost'];
$response = fn () => "HTTP/1.1 200 OK\r\nContent-Length: 6\r\nConnection: close\r\n\r\nsecret";
$server = new TestServer($response, ['local_cert' => saveTemporarily($identity)]);

function connect(string $label, TestServer $server, array $options): void {
    $client = stream_socket_client("tcp://127.0.0.1:$server->port", context: $context = stream_context_create(['ssl' => $options]));
    stream_set_blocking($client, false);
    while (($result = @stream_socket_enable_crypto($client, true, STREAM_CRYPTO_METHOD_TLS_CLIENT)) === 0) $server->serveAvailable();
    if (!$result) {
        echo "$label: ", str_replace("\n", ' ', error_get_last()['message']), "\n";
        return;
    }
    fwrite($client, "GET / HTTP/1.1\r\n\r\n");
    for ($response = ''; !feof($client); $response .= @fread($client, 100)) $server->serveAvailable();
    $captured = stream_context_get_options($context)['ssl']['peer_certificate'] ?? null;
    echo "$label: ", substr($response, -6), ' ', stream_get_meta_data($client)['crypto']['protocol'], ' ', $captured ? openssl_x509_parse($captured)['name'] : '-', "\n";
}
connect('default', $server, []);
connect('trusted', $server, $trusted + ['capture_peer_cert' => true]);
connect('TLS 1.2', $server, $trusted + ['max_proto_version' => STREAM_CRYPTO_PROTO_TLSv1_2]);
connect('other authority', $server, ['cafile' => saveTemporarily(createIdentity('Other CA'))] + $trusted);
connect('other name', $server, ['peer_name' => 'example.test'] + $trusted);
connect('name only', $server, ['verify_peer' => false]);
connect('unverified', $server, ['verify_peer' => false, 'verify_peer_name' => false]);
connect('fingerprint', $server, $trusted + ['peer_fingerprint' => ['sha256' => openssl_x509_fingerprint($identity, 'sha256')]]);
connect('other fingerprint', $server, $trusted + ['peer_fingerprint' => openssl_x509_fingerprint($authority)]);
connect('not self-signed', $server, ['allow_self_signed' => true, 'peer_name' => 'localhost']);
connect('self-signed', new TestServer($response, ['local_cert' => saveTemporarily($authority)]), ['allow_self_signed' => true, 'peer_name' => 'Test CA']);
$wildcard = new TestServer($response, ['local_cert' => saveTemporarily(createIdentity('*.example.test', $authority))]);
foreach (['a.example.test', 'a.b.example.test', 'example.test'] as $name) connect($name, $wildcard, ['peer_name' => $name] + $trusted);
$mutual = new TestServer($response, ['local_cert' => saveTemporarily($identity), 'verify_peer' => true, 'verify_peer_name' => false, 'cafile' => $trusted['cafile']]);
connect('client certificate', $mutual, $trusted + ['local_cert' => saveTemporarily($identity)]);

$multi = curl_multi_init();
$authorityOption = [CURLOPT_CAINFO => $trusted['cafile']];
foreach ([
    ['localhost', []],
    ['localhost', $authorityOption],
    ['127.0.0.1', $authorityOption],
    ['127.0.0.1', [CURLOPT_SSL_VERIFYPEER => false]],
    ['127.0.0.1', [CURLOPT_SSL_VERIFYPEER => false, CURLOPT_SSL_VERIFYHOST => 0]],
    ['localhost', $authorityOption + [CURLOPT_PINNEDPUBLICKEY => 'sha256//' . base64_encode(str_repeat('x', 32))]],
    ['localhost', [CURLOPT_CAINFO => '/no/such/file']],
] as [$host, $options]) {
    curl_setopt_array($handle = curl_init("https://$host:$server->port/"), $options + [CURLOPT_RETURNTRANSFER => true, CURLOPT_PROXY => '']);
    echo "curl $host: ", $server->runHandles($multi, $handle)[0], ' [', curl_multi_getcontent($handle), "]\n";
}
--EXPECT--
default: stream_socket_enable_crypto(): SSL operation failed with code 1. OpenSSL Error messages: error:0A000086:SSL routines::certificate verify failed
trusted: secret TLSv1.3 /CN=localhost
TLS 1.2: secret TLSv1.2 -
other authority: stream_socket_enable_crypto(): SSL operation failed with code 1. OpenSSL Error messages: error:0A000086:SSL routines::certificate verify failed
other name: stream_socket_enable_crypto(): Peer certificate CN=`localhost' did not match expected CN=`example.test'
name only: stream_socket_enable_crypto(): Peer certificate CN=`localhost' did not match expected CN=`127.0.0.1'
unverified: secret TLSv1.3 -
fingerprint: secret TLSv1.3 -
other fingerprint: stream_socket_enable_crypto(): peer_fingerprint match failure
not self-signed: stream_socket_enable_crypto(): SSL operation failed with code 1. OpenSSL Error messages: error:0A000086:SSL routines::certificate verify failed
self-signed: secret TLSv1.3 -
a.example.test: secret TLSv1.3 -
a.b.example.test: stream_socket_enable_crypto(): Peer certificate CN=`*.example.test' did not match expected CN=`a.b.example.test'
example.test: stream_socket_enable_crypto(): Peer certificate CN=`*.example.test' did not match expected CN=`example.test'
client certificate: secret TLSv1.3 -
curl localhost: 60 []
curl localhost: 0 [secret]
curl 127.0.0.1: 60 []
curl 127.0.0.1: 60 []
curl 127.0.0.1: 0 [secret]
curl localhost: 90 []
curl localhost: 77 []
