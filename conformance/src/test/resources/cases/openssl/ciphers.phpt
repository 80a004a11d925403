--TEST--
Symmetric ciphers, digests and key derivation
--FILE--
<?php
set_error_handler(function ($level, $message) { echo $message, "\n"; });
$key = str_repeat('0123456789abcdef', 2);
$data = 'A message of more than one block.';
foreach (['aes-128-cbc', 'AES-256-CBC', 'aes-192-ecb', 'aes-128-cfb', 'aes-128-cfb8', 'aes-256-ofb', 'aes-256-ctr', 'chacha20', 'des-ede3-cbc', 'des-ede-cbc', 'des-ede3'] as $name) {
    $iv = substr($key, 0, openssl_cipher_iv_length($name));
    $encrypted = openssl_encrypt($data, $name, $key, 0, $iv);
    echo "$name ", openssl_cipher_key_length($name), " $encrypted ", json_encode(openssl_decrypt($encrypted, $name, $key, 0, $iv) === $data), "\n";
}
foreach ([['aes-256-gcm', 16], ['aes-128-gcm', 8], ['aes-128-ccm', 12], ['chacha20-poly1305', 16]] as [$name, $length]) {
    $encrypted = openssl_encrypt($data, $name, $key, 0, $iv = 'twelve bytes', $tag, 'header', $length);
    echo "$name $encrypted ", bin2hex($tag), ' ', json_encode([
        openssl_decrypt($encrypted, $name, $key, 0, $iv, $tag, 'header'),
        openssl_decrypt($encrypted, $name, $key, 0, $iv, $tag, 'altered'),
        openssl_decrypt($encrypted, $name, $key, 0, $iv, ~$tag, 'header'),
        openssl_decrypt($encrypted, $name, $key, 0, $iv, substr($tag, 0, 4), 'header'),
    ]), "\n";
}
while (openssl_error_string());
var_dump(openssl_decrypt(openssl_encrypt($data, 'aes-128-ecb', 'short'), 'aes-128-ecb', 'wrong'), openssl_error_string());
var_dump(openssl_encrypt($data, 'aes-128-cbc', $key), openssl_encrypt('', 'aes-128-cbc', $key, 0, 'short'), openssl_encrypt($data, 'unknown', $key));
var_dump(openssl_encrypt($data, 'aes-128-ecb', $key, OPENSSL_ZERO_PADDING), openssl_encrypt($data, 'aes-128-ecb', 'short', OPENSSL_DONT_ZERO_PAD_KEY));
var_dump(openssl_digest($data, 'RSA-SHA256'), openssl_digest($data, 'sha512-224'), bin2hex(openssl_pbkdf2("pass\xff", 'salt', 20, 3, 'sha256')));
var_dump(in_array('aes-256-gcm', openssl_get_cipher_methods()), in_array('sha384', openssl_get_md_methods()), in_array('secp384r1', openssl_get_curve_names()));
--EXPECT--
aes-128-cbc 16 6NuhfOlM5aP3juZG+RlLaRkfE0v495HhhcuJRyKOiZswVxDH8lcIE6BQ0mapUYv1 true
AES-256-CBC 32 3497Gf+i267pjffd3ydscFoEMlR36oZQnlgF83HKPnUBNVzoEgIpWZ8cgjJHZZOB true
aes-192-ecb 24 Uuh0upLNBjCStxgzyWSyQf6NpBhXAiAn2TxYmTYV7FrY1+7nMDGmJHplEoo7HU1E true
aes-128-cfb 16 M1IT7W2vnGZlh3cOWWTaFyHU4ECRu7G8aRukeamqhM97 true
aes-128-cfb8 16 MzUgAMeSSCGdPWY9+AGri9NqKnkDBVra7ln3TUcpcPFb true
aes-256-ofb 32 uRz3Ba9/uv9Evxaw9bZ5Rx7c4ReLiJWxvXqn8dwu3WNp true
aes-256-ctr 32 uRz3Ba9/uv9Evxaw9bZ5R9C/HBUuDAIIEk0sKKlzLfbK true
chacha20 32 JOWK1AjE/Txg8qIIaBk9KgCZeTpGIf+nW7jIOwqMC3LN true
des-ede3-cbc 24 r7bQesd/as7+0tWgL0uq9euebyYMVcLYM4UgJSdb6cBmgicpNvOD6A== true
des-ede-cbc 16 r7bQesd/as7+0tWgL0uq9euebyYMVcLYM4UgJSdb6cBmgicpNvOD6A== true
des-ede3 24 11TUo2dWlg2xLylT53+kW+9upu2+HDVdoaGn210YLeNtUYUIO3esAw== true
aes-256-gcm AJlvFKzLn0aRr5esPczcWbZmvVwhM1uIpy8yjXvzMasj eb065c09543ac6e1c512d9d5faa769f1 ["A message of more than one block.",false,false,"A message of more than one block."]
aes-128-gcm P8IQLc10NVIrMFKllRSj+k4gFbpqrXI4fqjeUwIcpIsQ 50052f1f935d80b1 ["A message of more than one block.",false,false,"A message of more than one block."]
aes-128-ccm 6QJgWhl1U1TbvGEdCESVjUXAOPhL34tUtnySzhbMPRvr a99d695e72503daad93fd395 ["A message of more than one block.",false,false,false]
chacha20-poly1305 5dDK0dwJStsWfSa9784p6kpZYL5p5Zf+DEi/Yst6xXap 7638366c5ec910fde4df020b380a610d ["A message of more than one block.",false,false,"A message of more than one block."]
bool(false)
string(45) "error:1C800064:Provider routines::bad decrypt"
openssl_encrypt(): Using an empty Initialization Vector (iv) is potentially insecure and not recommended
openssl_encrypt(): IV passed is only 5 bytes long, cipher expects an IV of precisely 16 bytes, padding with \0
openssl_encrypt(): Unknown cipher algorithm
string(64) "9rO7n2IdlWOyrpCC/qyIwZo9l1NxtAiRi3Odr/kO1IagupUmvHJ9RN444cV/h2XK"
string(24) "N9nVh8MGKSQAQbIXR2zWnA=="
bool(false)
openssl_encrypt(): Key length cannot be set for the cipher algorithm
bool(false)
bool(false)
string(64) "6329ea8209915efc7de18b8a00ec2e3b6f95afbb3aacd08ff08f5bb6e3c8c69c"
string(56) "c4eb83f909e7464c2bea2d3b3444c0e6471c1910cbd934fea98f7ceb"
string(40) "3543f7f859fa4109182f9000733b511b9c88aa77"
bool(true)
bool(true)
bool(true)
