--TEST--
A certificate is described, and random bytes are drawn
--FILE--
<?php
$pem = <<<'PEM'
Text before it is skipped.
-----BEGIN CERTIFICATE-----
MIIB4jCCAYegAwIBAgICEjQwCgYIKoZIzj0EAwIwTjELMAkGA1UEBhMCREUxEDAO
BgNVBAoMB0V4YW1wbGUxCjAIBgNVBAsMAUExCjAIBgNVBAsMAUIxFTATBgNVBAMM
DGV4YW1wbGUudGVzdDAgFw0yNzAxMDIxOTEwMTFaGA8yMTI2MTIwOTE5MTAxMVow
TjELMAkGA1UEBhMCREUxEDAOBgNVBAoMB0V4YW1wbGUxCjAIBgNVBAsMAUExCjAI
BgNVBAsMAUIxFTATBgNVBAMMDGV4YW1wbGUudGVzdDBZMBMGByqGSM49AgEGCCqG
SM49AwEHA0IABPnF8gYhkcpEQSdCWWJx+rtBFcRVqOGrlXEchdVALFKTsRgRnhC/
09uD4r2MMTD1QgHt8H1pL+pzDnMrPdzobMajUzBRMB0GA1UdDgQWBBS4M7V7D+P4
uqQlyRSIITfMJoLdpDAfBgNVHSMEGDAWgBS4M7V7D+P4uqQlyRSIITfMJoLdpDAP
BgNVHRMBAf8EBTADAQH/MAoGCCqGSM49BAMCA0kAMEYCIQDGOx6tTll/MaYrfAox
Lh2f0pH8lqw1We9+N7eYg2FPYQIhAPiVMwN+pnAF/ZDZxDBprTZ/H6+Upr/tH9ns
1cH95iSn
-----END CERTIFICATE-----
PEM;
$fields = openssl_x509_parse($pem);
foreach (["name", "subject", "issuer", "version", "serialNumber", "serialNumberHex", "validFrom", "validTo", "validTo_time_t"] as $key) echo json_encode($fields[$key]), "\n";
var_dump(array_key_last(openssl_x509_parse($pem, false)["subject"]), openssl_x509_parse("none"), strlen(openssl_random_pseudo_bytes(5, $strong)), $strong);
try { openssl_random_pseudo_bytes(0); } catch (ValueError $e) { echo $e->getMessage(); }
--EXPECT--
"\/C=DE\/O=Example\/OU=A\/OU=B\/CN=example.test"
{"C":"DE","O":"Example","OU":["A","B"],"CN":"example.test"}
{"C":"DE","O":"Example","OU":["A","B"],"CN":"example.test"}
2
"4660"
"1234"
"270102191011Z"
"21261209191011Z"
4952517011
string(10) "commonName"
bool(false)
int(5)
bool(true)
openssl_random_pseudo_bytes(): Argument #1 ($length) must be greater than 0
