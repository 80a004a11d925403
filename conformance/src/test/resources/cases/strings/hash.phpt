--TEST--
Hashes of every length, at once and in parts
--FILE--
<?php
require __DIR__ . '/show.inc';
$data = '';
for ($i = 0; $i < 2200; $i++) $data .= chr($i * $i % 251);
foreach (explode(' ', 'md5 sha512/224 sha3-256 adler32 crc32 crc32b crc32c fnv132 fnv1a32 fnv164 fnv1a64 joaat murmur3a murmur3c murmur3f xxh32 xxh64 xxh3 xxh128') as $algo) {
    $all = '';
    $running = hash_init($algo, options: ['seed' => 7]);
    $fed = 0;
    foreach ([...range(0, 260), 1023, 1024, 1025, 2048, 2200] as $length) {
        hash_update($running, substr($data, $fed, $length - $fed));
        $fed = $length;
        $all .= hash($algo, substr($data, 0, $length)) . hash_final(clone $running);
    }
    echo $algo, ' ', md5($all), "\n";
}
t(fn() => [crc32('a'), sha1('a'), hash('xxh128', $data, options: ['secret' => substr($data, 0, 140)]), hash_file('md5', 'data:,abc')]);
t(fn() => [hash_hmac('sha256', 'a', ''), hash_hmac('sha3-512', 'a', $data), hash_pbkdf2('sha1', 'a', 'b', 3, 45), bin2hex(hash_hkdf('md5', 'a', 20, 'b'))]);
t(fn() => [hash_equals('a', 'a'), hash_equals('a', 'ab'), hash_equals('', 'a')]);
t(fn() => hash_hmac('crc32', '', ''));
t(fn() => [hash_final($context = hash_init('md5', HASH_HMAC, 'k')), hash_update($context, '')]);
--EXPECT--
md5 4276c0cfbc955e48d249ce3def14b2d9
sha512/224 b1eedd0efcf638c8fb5a1ca5ca4e0b73
sha3-256 1d0474dfeb4cf62c7c9b0def3fb9f453
adler32 7da4fa6db20cb4745bcc1ee564acac9f
crc32 6383e1822105063e13aefa0d454f874a
crc32b 1f6049c9b3b34d74e09ffa331953e8f9
crc32c 759011be631422e881766305ba0cc4aa
fnv132 42d5f5ff43b53adb7700e9de9503e3ec
fnv1a32 4c84cd2c758c5ab8da4e7fd21c2e9ef0
fnv164 c03eb954fe3efb27911ed0f3ba6d0cae
fnv1a64 dd769f92ec1554bb1ea0e3a333c0cb7e
joaat c49c17a0888bbe0aa1eb195dbdf63825
murmur3a 4155187f8390420f5be900285a19e505
murmur3c 68dbf5aee40c36f8a66ea145e7a69f96
murmur3f 2fb0b57f4d1c6a229afff00d684d6445
xxh32 413cd166010e8e6a6d73873fc821f7c1
xxh64 34b305f45df4267de28a48c364047f99
xxh3 5ffc2fbecc3f2ee9666b87fccfe53554
xxh128 aef3a179ff47650386261faa4aa8e9db
[3904355907, "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8", "f9a086aa757d8df83a7405025f9df98a", "900150983cd24fb0d6963f7d28e17f72"]
["9615a95d4a336118c435b9cd54c5e8644ab956b573aa2926274a1280b6674713", "6677047fa6bd956a324c174722e64104d15bd80b7a238e03331d2f5452d8ab8a15e59f1bf6923712726200ff547f1d9f703e39acf55ec6668c1b566051783095", "e65b19089d07359c1f455c8a03db72a8afcc8102368a6", "d0c2bba17f63cf7b848c66d0ed0efd6d35757dcc"]
[true, false, false]
ValueError: hash_hmac(): Argument #1 ($algo) must be a valid cryptographic hashing algorithm
TypeError: hash_update(): Argument #1 ($context) must be a valid, non-finalized HashContext
