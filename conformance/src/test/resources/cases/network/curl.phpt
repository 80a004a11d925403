--TEST--
curl sends its options, and reports responses and errors
--FILE--
<?php
require __DIR__ . '/server.inc';
function reply(string $status, string $body = '', string ...$headers): string {
    return implode("\r\n", ["HTTP/1.1 $status", ...$headers, 'Content-Length: ' . strlen($body), '', $body]);
}
$server = new TestServer(fn (string $path, string $request) => match ($path) {
    '/redirect' => reply('302 Found', 'moved', 'Location: a/../target', 'Set-Cookie: id=7; Path=/; HttpOnly'),
    '/elsewhere' => reply('307 Moved', '', "Location: http://localhost:{$GLOBALS['server']->port}/"),
    '/loop' => reply('301 Moved', '', 'Location: /loop'),
    '/to-file' => reply('302 Found', '', 'Location: file:///etc/passwd'),
    '/missing' => reply('404 Not Found', 'absent'),
    '/gzip' => reply('200 OK', gzencode('compressed'), 'Content-Encoding: gzip'),
    '/chunked' => "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n3\r\nchu\r\n3\r\nnks\r\n0\r\nTrailer: 1\r\n\r\n",
    '/short' => "HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: 10\r\n\r\nabc",
    '/silent' => '',
    '/protected' => str_contains($request, 'Authorization') ? reply('200 OK', 'granted') : reply('401 No', '', 'WWW-Authenticate: Basic realm="a"'),
    default => reply('200 OK', str_starts_with($request, 'HEAD') ? '' : 'body', 'Content-Type: text/plain'),
});
ob_start(fn ($output) => preg_replace(["/\\b$server->port\\b/", '/-{24}\w+/', '/\d+ milliseconds/', '/\r/'], ['PORT', 'boundary', 'N milliseconds', ''], $output));
$multi = curl_multi_init();

function createHandle(string $path, array $options = []): CurlHandle {
    $handle = curl_init("http://127.0.0.1:{$GLOBALS['server']->port}$path");
    curl_setopt_array($handle, [CURLOPT_RETURNTRANSFER => true, CURLOPT_PROXY => ''] + $options);
    return $handle;
}
function request(string $path, array $options = [], bool $showsRequests = false): CurlHandle {
    global $server, $multi;
    $server->requests = [];
    [$code] = $server->runHandles($multi, $handle = createHandle($path, $options));
    echo "$path: ", json_encode([$code, curl_error($handle), curl_getinfo($handle, CURLINFO_RESPONSE_CODE), curl_multi_getcontent($handle)], JSON_UNESCAPED_SLASHES), "\n";
    if ($showsRequests) echo preg_replace('/Content-Length: \d{3}/', 'Content-Length: N', implode($server->requests)), "\n";
    return $handle;
}

$handle = request('/', [CURLOPT_HTTPHEADER => ['Accept:', 'Empty;', 'X: 1'], CURLOPT_USERAGENT => 'test', CURLOPT_USERPWD => 'a:b', CURLOPT_PRIVATE => [1]], true);
$info = curl_getinfo($handle);
echo json_encode([$info['url'], $info['content_type'], $info['header_size'], $info['size_download'], $info['primary_ip'], $info['scheme'], curl_getinfo($handle, CURLINFO_PRIVATE), curl_getinfo($handle, CURLINFO_SIZE_DOWNLOAD_T)]), "\n";
$handle = request('/redirect', [CURLOPT_FOLLOWLOCATION => true, CURLOPT_POSTFIELDS => 'a=1', CURLOPT_COOKIEFILE => '', CURLOPT_AUTOREFERER => true], true);
echo json_encode([curl_getinfo($handle, CURLINFO_EFFECTIVE_URL), curl_getinfo($handle, CURLINFO_COOKIELIST), $server->connectionCount]), "\n";
echo curl_getinfo(request('/redirect', [CURLOPT_HEADER => true]), CURLINFO_REDIRECT_URL), "\n";
request('/elsewhere', [CURLOPT_FOLLOWLOCATION => true, CURLOPT_USERPWD => 'a:b', CURLOPT_HTTPHEADER => ['Cookie: secret=1']], true);
request('/loop', [CURLOPT_FOLLOWLOCATION => true, CURLOPT_MAXREDIRS => 2]);
request('/to-file', [CURLOPT_FOLLOWLOCATION => true]);
request('/missing');
request('/missing', [CURLOPT_FAILONERROR => true]);
request('/gzip', [CURLOPT_ENCODING => 'gzip']);
request('/chunked');
request('/short');
request('/silent', [CURLOPT_TIMEOUT_MS => 200]);
request('/protected', [CURLOPT_HTTPAUTH => CURLAUTH_ANY, CURLOPT_USERPWD => 'a:b']);
request('/', [CURLOPT_NOBODY => true], true);
$file = curl_file_create(saveTemporarily('contents'), 'text/plain', 'a"b.txt');
request('/', [CURLOPT_POSTFIELDS => ['field' => 1, 'file' => $file, 'string' => new CURLStringFile('data', 'data.bin')]], true);
$pieces = ['up', 'load'];
request('/', [CURLOPT_UPLOAD => true, CURLOPT_HTTPHEADER => ['Expect:'], CURLOPT_READFUNCTION => function () use (&$pieces) { return array_shift($pieces) ?? ''; }], true);
request('/', [CURLOPT_HEADERFUNCTION => function ($handle, $line) { echo "< $line"; return strlen($line); }, CURLOPT_WRITEFUNCTION => fn () => 0]);
request('/', [CURLOPT_NOPROGRESS => false, CURLOPT_XFERINFOFUNCTION => fn ($handle, $total, $done) => (int) ($done > 0), CURLOPT_FILE => tmpfile()]);

curl_share_setopt($share = curl_share_init(), CURLSHOPT_SHARE, CURL_LOCK_DATA_COOKIE);
request('/redirect', [CURLOPT_SHARE => $share, CURLOPT_COOKIEFILE => '']);
request('/', [CURLOPT_SHARE => $share, CURLOPT_COOKIEFILE => ''], true);
curl_multi_setopt($multi, CURLMOPT_MAX_TOTAL_CONNECTIONS, 2);
$handles = [createHandle('/a'), createHandle('/missing'), curl_copy_handle(createHandle('/chunked'))];
echo json_encode([$server->runHandles($multi, ...$handles), array_map(curl_multi_getcontent(...), $handles)]), "\n";
echo json_encode([curl_multi_add_handle($multi, $handle), curl_multi_add_handle($multi, $handle), curl_multi_errno($multi), count(curl_multi_get_handles($multi))]), "\n";
curl_multi_close($multi);
echo json_encode([(int) $handle === spl_object_id($handle), (int) $multi === spl_object_id($multi), array_search($handles[1], $handles), $handle == $handle]), "\n";

curl_reset($handle);
foreach (['file://' . $file->getFilename(), 'file:///no/such/file', 'other://x', 'http://a b/'] as $url) {
    curl_setopt($handle, CURLOPT_URL, $url);
    echo json_encode([curl_exec($handle), curl_errno($handle), curl_strerror(curl_errno($handle))]), "\n";
}
$file->setMimeType('a/b');
$file->setPostFilename('c');
echo json_encode([$file->getMimeType(), $file->getPostFilename(), (new CURLFile('d'))->name, curl_escape($handle, 'a b~'), curl_unescape($handle, 'a%20b'),
    curl_multi_strerror(7), curl_share_errno($share), curl_share_strerror(1), curl_pause($handle, CURLPAUSE_CONT) >= 0, in_array('https', curl_version()['protocols'])]), "\n";
@curl_close($handle);
@curl_share_close($share);
--EXPECT--
/: [0,"",200,"body"]
GET / HTTP/1.1
Host: 127.0.0.1:PORT
Authorization: Basic YTpi
User-Agent: test
Empty:
X: 1


["http:\/\/127.0.0.1:PORT\/","text\/plain",64,4,"127.0.0.1","HTTP",[1],4]
/redirect: [0,"",200,"body"]
POST /redirect HTTP/1.1
Host: 127.0.0.1:PORT
Accept: */*
Content-Length: 3
Content-Type: application/x-www-form-urlencoded

a=1GET /target HTTP/1.1
Host: 127.0.0.1:PORT
Accept: */*
Referer: http://127.0.0.1:PORT/redirect
Cookie: id=7


["http:\/\/127.0.0.1:PORT\/target",["#HttpOnly_127.0.0.1\tFALSE\t\/\tFALSE\t0\tid\t7"],1]
/redirect: [0,"",302,"HTTP/1.1 302 Found\r\nLocation: a/../target\r\nSet-Cookie: id=7; Path=/; HttpOnly\r\nContent-Length: 5\r\n\r\nmoved"]
http://127.0.0.1:PORT/target
/elsewhere: [0,"",200,"body"]
GET /elsewhere HTTP/1.1
Host: 127.0.0.1:PORT
Authorization: Basic YTpi
Accept: */*
Cookie: secret=1

GET / HTTP/1.1
Host: localhost:PORT
Accept: */*


/loop: [47,"Maximum (2) redirects followed",301,""]
/to-file: [1,"Protocol \"file\" not supported or disabled in libcurl",302,""]
/missing: [0,"",404,"absent"]
/missing: [22,"The requested URL returned error: 404",404,""]
/gzip: [0,"",200,"compressed"]
/chunked: [0,"",200,"chunks"]
/short: [18,"transfer closed with 7 bytes remaining to read",200,"abc"]
/silent: [28,"Operation timed out after N milliseconds with 0 bytes received",0,""]
/protected: [0,"",200,"granted"]
/: [0,"",200,""]
HEAD / HTTP/1.1
Host: 127.0.0.1:PORT
Accept: */*


/: [0,"",200,"body"]
POST / HTTP/1.1
Host: 127.0.0.1:PORT
Accept: */*
Content-Length: N
Content-Type: multipart/form-data; boundary=boundary

--boundary
Content-Disposition: form-data; name="field"

1
--boundary
Content-Disposition: form-data; name="file"; filename="a%22b.txt"
Content-Type: text/plain

contents
--boundary
Content-Disposition: form-data; name="string"; filename="data.bin"
Content-Type: application/octet-stream

data
--boundary--

/: [0,"",200,"body"]
PUT / HTTP/1.1
Host: 127.0.0.1:PORT
Accept: */*
Transfer-Encoding: chunked

2
up
4
load
0


< HTTP/1.1 200 OK
< Content-Type: text/plain
< Content-Length: 4
< 
/: [23,"Failure writing output to destination",200,null]
/: [42,"Callback aborted",200,null]
/redirect: [0,"",302,"moved"]
/: [0,"",200,"body"]
GET / HTTP/1.1
Host: 127.0.0.1:PORT
Accept: */*
Cookie: id=7


[[0,0,0],["body","absent","chunks"]]
[0,7,7,1]
[true,true,1,true]
contents[true,0,"No error"]
[false,37,"Couldn't read a file:\/\/ file"]
[false,1,"Unsupported protocol"]
[false,3,"URL using bad\/illegal format or missing URL"]
["a\/b","c","d","a%20b~","a b","The easy handle is already added to a multi handle",0,"Unknown share option",true,true]
