<?php
/** Returns a certificate and its key in PEM, for $name, issued by $issuer or self-signed. */
function createIdentity(string $name, ?string $issuer = null): string {
    $config = tmpfile();
    fwrite($config, "[req]\ndistinguished_name = dn\n[dn]\n[root]\nbasicConstraints = critical, CA:true\n[leaf]\nsubjectAltName = DNS:$name\n");
    $options = ['config' => stream_get_meta_data($config)['uri'], 'digest_alg' => 'sha256', 'private_key_bits' => 2048,
        'private_key_type' => OPENSSL_KEYTYPE_EC, 'curve_name' => 'prime256v1'];
    $key = openssl_pkey_new($options);
    $request = openssl_csr_new(['commonName' => $name], $key, $options);
    $certificate = openssl_csr_sign($request, $issuer, $issuer ?? $key, 1, $options + ['x509_extensions' => $issuer ? 'leaf' : 'root'], 1);
    openssl_x509_export($certificate, $certificatePem);
    openssl_pkey_export($key, $keyPem, null, $options);
    return $certificatePem . $keyPem;
}

/** Returns the path of a file with $contents that is deleted at the end of the script. */
function saveTemporarily(string $contents): string {
    fwrite($GLOBALS['temporaryFiles'][] = $file = tmpfile(), $contents);
    return stream_get_meta_data($file)['uri'];
}

/** A non-blocking HTTP server that runs in the client's process. */
final class TestServer {
    public readonly int $port;
    public array $requests = [];
    public int $connectionCount = 0;
    private $socket;
    private array $peers = [];

    public function __construct(private Closure $handler, private ?array $tlsOptions = null) {
        $this->socket = stream_socket_server('tcp://127.0.0.1:0', context: stream_context_create(['ssl' => $tlsOptions ?? []]));
        $this->port = (int) explode(':', stream_socket_get_name($this->socket, false))[1];
    }

    public function serveAvailable(): void {
        if ($socket = @stream_socket_accept($this->socket, 0)) {
            stream_set_blocking($socket, false);
            $this->peers[$this->connectionCount++] = (object) ['socket' => $socket, 'input' => '', 'ready' => $this->tlsOptions === null];
        }
        foreach ($this->peers as $index => $peer) {
            $peer->ready = $peer->ready ?: @stream_socket_enable_crypto($peer->socket, true, STREAM_CRYPTO_METHOD_TLS_SERVER);
            if ($peer->ready === false || ($peer->ready && !$this->servePeer($peer))) unset($this->peers[$index]);
        }
    }

    private function servePeer(object $peer): bool {
        $peer->input .= @fread($peer->socket, 1 << 16);
        $head = strstr($peer->input, "\r\n\r\n", true);
        $length = preg_match('/Content-Length: (\d+)/', (string) $head, $match) ? $match[1] : 0;
        if (!$head || strlen($peer->input) < strlen($head) + 4 + $length) return true;
        if (str_contains($head, ': chunked') && !str_ends_with($peer->input, "\r\n0\r\n\r\n")) return true;
        $response = ($this->handler)(explode(' ', $head)[1], $this->requests[] = $peer->input);
        $peer->input = '';
        fwrite($peer->socket, $response);
        return !str_contains($response, 'Connection: close');
    }

    /** Runs curl handles to completion, and returns their result codes. */
    public function runHandles(CurlMultiHandle $multi, CurlHandle ...$handles): array {
        foreach ($handles as $handle) curl_multi_add_handle($multi, $handle);
        do {
            curl_multi_exec($multi, $running);
            $this->serveAvailable();
            curl_multi_select($multi, 0.001);
        } while ($running);
        while ($message = curl_multi_info_read($multi)) curl_multi_remove_handle($multi, $message['handle']);
        return array_map(curl_errno(...), $handles);
    }
}
