<?php
while (!$port = @file_get_contents("$argv[1]/port")) usleep(10000);
$authority = "$argv[1]/authority.pem";
$trusting = stream_context_create(['ssl' => ['cafile' => $authority]]);
$expected = str_repeat('abc', 100000);
$handle = curl_init("https://localhost:$port/");
curl_setopt_array($handle, [CURLOPT_RETURNTRANSFER => true, CURLOPT_PROXY => '']);
echo json_encode([
    'wrapper by default' => @file_get_contents("https://localhost:$port/"),
    'socket by default' => @fsockopen('tls://localhost', $port),
    'curl by default' => curl_exec($handle),
    'other name' => @file_get_contents("https://127.0.0.1:$port/", context: $trusting),
    'curl' => curl_setopt($handle, CURLOPT_CAINFO, $authority) && curl_exec($handle) === $expected,
    'wrapper' => file_get_contents("https://localhost:$port/quit", context: $trusting) === $expected,
]);
