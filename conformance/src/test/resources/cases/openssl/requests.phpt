--TEST--
Signing requests, issued certificates and PKCS #12 stores
--FILE--
<?php
function show(...$values): void { echo json_encode($values, JSON_UNESCAPED_SLASHES), "\n"; }
$path = tempnam(sys_get_temp_dir(), 'certificate');
$config = tmpfile();
fwrite($config, <<<'CONFIG'
    [req]
    distinguished_name = dn
    default_md = sha256
    [dn]
    countryName_default = NL
    [root]
    basicConstraints = critical, CA:true, pathlen:0
    keyUsage = keyCertSign, cRLSign
    subjectKeyIdentifier = hash
    [leaf]
    basicConstraints = CA:false
    keyUsage = digitalSignature
    extendedKeyUsage = serverAuth, codeSigning
    authorityKeyIdentifier = keyid
    subjectAltName = @names
    [names]
    DNS.1 = example.test
    IP.1 = 127.0.0.1
    IP.2 = ::1
    CONFIG);
$options = ['config' => stream_get_meta_data($config)['uri']];
$rootKey = openssl_pkey_get_private(file_get_contents(__DIR__ . '/test-keys.txt'));
$root = openssl_csr_sign(openssl_csr_new(['CN' => 'Root'], $rootKey, $options), null, $rootKey, 2, $options + ['x509_extensions' => 'root']);
$key = null;
$request = openssl_csr_new(['commonName' => 'Café', 'OU' => ['a', 'b']], $key, $options + ['private_key_type' => OPENSSL_KEYTYPE_EC, 'curve_name' => 'prime256v1']);
show(openssl_csr_export($request, $pem), openssl_csr_export_to_file($request, $path), openssl_csr_get_subject("file://$path", false));
show(openssl_pkey_get_details(openssl_csr_get_public_key($pem))['key'] === openssl_pkey_get_details($key)['key']);
$leaf = openssl_csr_sign($pem, $root, $rootKey, 1, $options + ['x509_extensions' => 'leaf'], 4660);
foreach ([$root, $leaf] as $certificate) {
    $fields = openssl_x509_parse($certificate);
    show(array_filter($fields, fn ($name) => !str_starts_with($name, 'valid'), ARRAY_FILTER_USE_KEY), $fields['validTo_time_t'] - $fields['validFrom_time_t'] >= 86400);
}
openssl_x509_export_to_file($root, $path);
show(openssl_x509_verify($leaf, $root), openssl_x509_verify($root, openssl_x509_read("file://$path")), openssl_x509_verify($leaf, $leaf) === 1);
show(openssl_x509_check_private_key($leaf, $key), openssl_x509_check_private_key($leaf, $rootKey));
show(openssl_x509_checkpurpose($leaf, X509_PURPOSE_SSL_SERVER, [$path]), openssl_x509_checkpurpose($leaf, X509_PURPOSE_SSL_CLIENT, [$path]), openssl_x509_checkpurpose($leaf, X509_PURPOSE_ANY));
show(openssl_pkcs12_export($leaf, $store, $key, 'secret', ['extracerts' => [$root]]), openssl_pkcs12_read($store, $parts, 'wrong'), openssl_pkcs12_read($store, $parts, 'secret'));
show(array_keys($parts), openssl_x509_fingerprint($parts['cert']) === openssl_x509_fingerprint($leaf), openssl_x509_check_private_key($leaf, $parts['pkey']));
show(openssl_pkcs12_export_to_file($root, $path, $rootKey, ''), openssl_pkcs12_read(file_get_contents($path), $parts, ''), unlink($path), array_keys(openssl_get_cert_locations()));
@openssl_x509_free($root);
--EXPECT--
[true,true,{"commonName":"Caf\u00e9","organizationalUnitName":["a","b"],"countryName":"NL"}]
[true]
[{"name":"/CN=Root/C=NL","subject":{"CN":"Root","C":"NL"},"hash":"ead51d9b","issuer":{"CN":"Root","C":"NL"},"version":2,"serialNumber":"0","serialNumberHex":"0","signatureTypeSN":"RSA-SHA256","signatureTypeLN":"sha256WithRSAEncryption","signatureTypeNID":668,"purposes":{"1":[false,true,"sslclient"],"2":[false,true,"sslserver"],"3":[false,true,"nssslserver"],"4":[false,true,"smimesign"],"5":[false,true,"smimeencrypt"],"6":[true,true,"crlsign"],"7":[true,true,"any"],"8":[true,true,"ocsphelper"],"9":[false,true,"timestampsign"],"10":[false,true,"codesign"]},"extensions":{"basicConstraints":"CA:TRUE, pathlen:0","keyUsage":"Certificate Sign, CRL Sign","subjectKeyIdentifier":"93:34:1E:85:8D:CF:B9:10:A1:32:3E:2B:5F:37:9B:A2:B6:6D:93:0D"}},true]
[{"name":"/CN=Caf\\xC3\\xA9/OU=a/OU=b/C=NL","subject":{"CN":"Caf\u00e9","OU":["a","b"],"C":"NL"},"hash":"69494378","issuer":{"CN":"Root","C":"NL"},"version":2,"serialNumber":"4660","serialNumberHex":"1234","signatureTypeSN":"RSA-SHA256","signatureTypeLN":"sha256WithRSAEncryption","signatureTypeNID":668,"purposes":{"1":[false,false,"sslclient"],"2":[true,false,"sslserver"],"3":[false,false,"nssslserver"],"4":[false,false,"smimesign"],"5":[false,false,"smimeencrypt"],"6":[false,false,"crlsign"],"7":[true,true,"any"],"8":[true,false,"ocsphelper"],"9":[false,false,"timestampsign"],"10":[false,false,"codesign"]},"extensions":{"basicConstraints":"CA:FALSE","keyUsage":"Digital Signature","extendedKeyUsage":"TLS Web Server Authentication, Code Signing","authorityKeyIdentifier":"93:34:1E:85:8D:CF:B9:10:A1:32:3E:2B:5F:37:9B:A2:B6:6D:93:0D","subjectAltName":"DNS:example.test, IP Address:127.0.0.1, IP Address:0:0:0:0:0:0:0:1"}},true]
[1,1,false]
[true,false]
[true,false,false]
[true,false,true]
[["cert","pkey","extracerts"],true,true]
[true,true,true,["default_cert_file","default_cert_file_env","default_cert_dir","default_cert_dir_env","default_private_dir","default_default_cert_area","ini_cafile","ini_capath"]]
