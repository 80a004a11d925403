--TEST--
Keys in the formats that OpenSSL writes, signatures, encryption and key agreement
--FILE--
<?php
function show(...$values): void { echo json_encode($values), "\n"; }
function getPublicPem($key): string { return openssl_pkey_get_details($key)['key']; }
// The keys in this file were generated for this test, and protect nothing.
preg_match_all('/^# (.*)\n(-----BEGIN[^#]*)/m', file_get_contents(__DIR__ . '/test-keys.txt'), $blocks, PREG_SET_ORDER);
foreach ($blocks as [, $label, $pem]) {
    $details = openssl_pkey_get_details($key = openssl_pkey_get_private($pem, 'pässword'));
    $algorithm = $details['type'] === OPENSSL_KEYTYPE_ED25519 ? 0 : OPENSSL_ALGO_SHA256;
    openssl_sign('data', $signature, $key, $algorithm);
    openssl_pkey_export($key, $plain);
    openssl_pkey_export($key, $encrypted, 'secret');
    show($label, $details['bits'], md5(serialize($details)), md5($plain), $details['type'] % 5 === 0 ? md5($signature) : 'random');
    show(openssl_verify('data', $signature, $details['key'], $algorithm), openssl_verify('other', $signature, $details['key'], $algorithm),
        getPublicPem(openssl_get_privatekey([$encrypted, 'secret'])) === $details['key'], openssl_pkey_get_private($encrypted, 'wrong'),
        getPublicPem(openssl_pkey_new($details)) === $details['key']);
}

$public = openssl_pkey_get_public(getPublicPem($private = openssl_pkey_get_private($blocks[0][2])));
foreach ([OPENSSL_PKCS1_PADDING, OPENSSL_PKCS1_OAEP_PADDING] as $padding) {
    show(openssl_public_encrypt('message', $encrypted, $public, $padding), openssl_private_decrypt($encrypted, $decrypted, $private, $padding), $decrypted);
}
show(openssl_private_encrypt('message', $encrypted, $private), md5($encrypted), openssl_public_decrypt($encrypted, $decrypted, $public), $decrypted);
openssl_sign('data', $signature, $private, 'sha256', OPENSSL_PKCS1_PSS_PADDING);
show(openssl_verify('data', $signature, $public, 'sha256', OPENSSL_PKCS1_PSS_PADDING), openssl_verify('data', $signature, $public, 'sha256'), openssl_verify('data', 'short', $public));
show(openssl_seal('sealed', $sealed, $keys, [$public], 'aes-128-cbc', $iv), openssl_open($sealed, $opened, $keys[0], $private, 'aes-128-cbc', $iv), $opened);

foreach ([['private_key_type' => OPENSSL_KEYTYPE_X25519], ['ec' => ['curve_name' => 'secp384r1']]] as $options) {
    [$first, $second] = [openssl_pkey_new($options), openssl_pkey_new($options)];
    show(strlen($secret = openssl_pkey_derive(getPublicPem($first), $second)), $secret === openssl_pkey_derive(getPublicPem($second), $first));
}
$group = ['p' => hex2bin('ffffffffffffffffc90fdaa22168c234c4c6628b80dc1cd129024e088a67cc74020bbea63b139b22514a08798e3404ddef9519b3cd3a431b302b0a6df25f14374fe1356d6d51c245e485b576625e7ec6f44c42e9a63a3620ffffffffffffffff'), 'g' => "\2"];
show(md5(openssl_dh_compute_key('a public value', openssl_pkey_new(['dh' => $group + ['priv_key' => 'a private value']]))));
$path = tempnam(sys_get_temp_dir(), 'key');
show(openssl_pkey_export_to_file($private, $path), getPublicPem(openssl_pkey_get_private("file://$path")) === getPublicPem($public), unlink($path));
@openssl_pkey_free($private);
@openssl_free_key($public);
--EXPECT--
["traditional RSA",1024,"bc49103767195543d9c3e8582cf329b0","547b40db32a57c2ac68c985b6a4913c4","08d1bd10e9da08572fb03bb963659ef8"]
[1,0,true,false,true]
["traditional RSA, encrypted",1024,"bc49103767195543d9c3e8582cf329b0","547b40db32a57c2ac68c985b6a4913c4","08d1bd10e9da08572fb03bb963659ef8"]
[1,0,true,false,true]
["traditional EC",256,"e4ffa711eda95f367c1a0596c8407357","76a5833e44941dc9ced0ee5a32905e4d","random"]
[1,0,true,false,true]
["PKCS 8 EC, encrypted",256,"e4ffa711eda95f367c1a0596c8407357","76a5833e44941dc9ced0ee5a32905e4d","random"]
[1,0,true,false,true]
["traditional DSA",2048,"831dc3e04589cc11bddefcde235b93f1","b00512c0929130aa4d59c98d45a69d28","random"]
[1,0,true,false,true]
["Ed25519",256,"b9058865b584de54a6721b33fafad565","c7915fef5b6b7ddbdc3ecc486d1982b0","004e970d72425fca611372a888f1245f"]
[1,0,true,false,true]
[true,true,"message"]
[true,true,"message"]
[true,"ebd68f183bf35323c7cc1cafc2f2f403",true,"message"]
[1,0,0]
[16,true,"sealed"]
[32,true]
[48,true]
["f1292a8ba9b0a3dc8a3421f1dde4cb4c"]
[true,true,true]
