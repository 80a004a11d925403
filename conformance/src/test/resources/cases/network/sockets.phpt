--TEST--
TCP, UDP and Unix domain sockets on loopback
--FILE--
<?php
set_error_handler(function ($level, $message) { echo preg_replace('/:\d{4,}/', ':PORT', $message), "\n"; });
function show(...$values): void { echo json_encode($values), "\n"; }
$server = stream_socket_server('tcp://127.0.0.1:0');
[$host, $port] = explode(':', $address = stream_socket_get_name($server, false));
$client = fsockopen($host, $port, $code, $message, 5);
$peer = stream_socket_accept($server, 5, $peerName);
show($code, $message, $peerName === stream_socket_get_name($client, false), stream_socket_get_name($client, true) === $address);
fwrite($client, "one\ntwo");
show(fgets($peer), fread($peer, 100), feof($peer));
stream_set_timeout($peer, 0, 10000);
show(fread($peer, 1), stream_get_meta_data($peer));
socket_set_blocking($peer, false);
show(fread($peer, 1), fgets($peer));
[$read, $write] = [['peer' => $peer, 'server' => $server], [$client]];
show(stream_select($read, $write, $except, 0), $read, array_keys($write));
stream_socket_sendto($client, 'peek');
$read = ['peer' => $peer, 'server' => $server];
show(stream_select($read, $except, $except, 5), array_keys($read), stream_socket_recvfrom($peer, 10, STREAM_PEEK));
stream_socket_shutdown($client, STREAM_SHUT_WR);
stream_set_blocking($peer, true);
show(stream_get_contents($peer), feof($peer));
fclose($peer);
stream_set_blocking($client, true);
show(fread($client, 1), feof($client));
show(stream_socket_accept($server, 0));
show(pfsockopen($host, $port) === pfsockopen($host, $port));
show(stream_socket_server("tcp://$address", $code, $message), $code, $message);
fclose($server);
show(stream_socket_client("tcp://$address", $code, $message), $code, $message);
show(stream_socket_client('tcp://127.0.0.1', $code, $message), $code, stream_socket_client('other://x:1'));

$receiver = stream_socket_server('udp://127.0.0.1:0', flags: STREAM_SERVER_BIND);
$sender = stream_socket_client('udp://' . stream_socket_get_name($receiver, false));
fwrite($sender, 'question');
show(stream_socket_recvfrom($receiver, 100, 0, $from), stream_socket_sendto($receiver, 'answer', 0, $from), fread($sender, 100));

$path = sys_get_temp_dir() . '/socket-' . bin2hex(random_bytes(8));
$server = stream_socket_server("unix://$path");
$client = stream_socket_client("unix://$path");
fwrite(stream_socket_accept($server), 'local');
show(fread($client, 100), stream_get_meta_data($client)['stream_type'], filetype($path), unlink($path));

[$left, $right] = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, STREAM_IPPROTO_IP);
stream_set_blocking($left, false);
$written = fwrite($left, str_repeat('x', 1 << 24));
show($written > 0 && $written < 1 << 24, fwrite($left, 'x'));
fclose($right);
show(fwrite($left, 'x'));
socket_set_timeout($left, 1);
show(stream_get_transports(), gethostbyname('127.0.0.1'), gethostbynamel('localhost')[0], gethostbyaddr('no address'));
show(getservbyname('no-such-service', 'tcp'), getservbyport(0, 'tcp'), getprotobyname('no-such-protocol'), getprotobynumber(-1));
--EXPECT--
[0,"",true,true]
["one\n","two",false]
[false,{"timed_out":true,"blocked":true,"eof":false,"stream_type":"tcp_socket\/ssl","mode":"r+","unread_bytes":0,"seekable":false}]
["",false]
[1,[],[0]]
[1,["peer"],"peek"]
["peek",true]
["",true]
stream_socket_accept(): Accept failed: Connection timed out
[false]
[true]
stream_socket_server(): Unable to connect to tcp://127.0.0.1:PORT (Address already in use)
[false,0,"Address already in use"]
stream_socket_client(): Unable to connect to tcp://127.0.0.1:PORT (Connection refused)
[false,111,"Connection refused"]
stream_socket_client(): Unable to connect to tcp://127.0.0.1 (Failed to parse address "127.0.0.1")
stream_socket_client(): Unable to connect to other://x:1 (Unable to find the socket transport "other" - did you forget to enable it when you configured PHP?)
[false,0,false]
["question",6,"answer"]
["local","unix_socket","socket",true]
[true,0]
fwrite(): Send of 1 bytes failed with errno=32 Broken pipe
[false]
Function socket_set_timeout() is deprecated since 8.5, use stream_set_timeout() instead
gethostbyaddr(): Address is not a valid IPv4 or IPv6 address
[["tcp","udp","unix","udg","ssl","tls","tlsv1.0","tlsv1.1","tlsv1.2","tlsv1.3"],"127.0.0.1","127.0.0.1",false]
[false,false,false,false]
