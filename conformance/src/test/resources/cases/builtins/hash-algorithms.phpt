--TEST--
Every hash algorithm around its block boundaries, and Argon2
--FILE--
<?php
require __DIR__ . '/inspect.inc';
foreach (hash_algos() as $algorithm) {
    $digests = array_map(fn ($length) => hash($algorithm, substr(str_repeat("0123456789\xff", 30), 0, $length)), [0, 1, 31, 32, 55, 56, 64, 117, 118, 128, 300]);
    $context = hash_init($algorithm);
    hash_update($context, 'ab');
    $copy = clone $context;
    hash_update($copy, 'c');
    echo $algorithm, ' ', substr(hash_final($copy), 0, 16), ' ', crc32(implode($digests) . hash_final($context));
    echo in_array($algorithm, hash_hmac_algos()) ? ' ' . substr(hash_hmac($algorithm, 'data', str_repeat('k', 100)), 0, 16) : '', "\n";
}
$stored = '$argon2id$v=19$m=64,t=3,p=1$d4DDAc9APLGvUzg3Q3ddSA$OlkJlz9nIRoWRFe9A5fSyp/+ZldgsuxaDk2Cl0I3560';
$fresh = password_hash('secret', PASSWORD_ARGON2I, ['memory_cost' => 64, 'time_cost' => 3]);
print_calls('password_verify', ['secret', $stored], ['Secret', $stored], ['secret', $fresh], ['secret', '$argon2id$v=19$m=0,t=0,p=0$AAAAAAAAAAAA$AAAAAAAA']);
print_calls('password_get_info', [$stored], [$fresh]);
print_calls('password_needs_rehash', [$stored, PASSWORD_ARGON2ID, ['memory_cost' => 64, 'time_cost' => 3]], [$stored, PASSWORD_ARGON2ID], [$stored, PASSWORD_BCRYPT]);
print_calls('password_hash', ['a', PASSWORD_ARGON2ID, ['memory_cost' => 1]], ['a', PASSWORD_ARGON2ID, ['time_cost' => 0]]);
--EXPECT--
md2 da853b0d3f88d99b 1007656656 76648cc1a1bc3f8b
md4 a448017aaf21d852 3652481173 f8d0c35cb009d2f6
md5 900150983cd24fb0 483177542 38a034384b6cbf08
sha1 a9993e364706816a 4194658356 e3dc391a03c12663
sha224 23097d223405d822 3402262832 a80ba0a171bfdfef
sha256 ba7816bf8f01cfea 2301174680 09380ee4b802da23
sha384 cb00753f45a35e8b 1339067091 4de205aedc09121d
sha512/224 4634270f707b6a54 3940699327 96289e3259358951
sha512/256 53048e2681941ef9 3344107516 04cb226652a6a394
sha512 ddaf35a193617aba 1263224821 f8020ac27b43bef1
sha3-224 e642824c3f8cf24a 238606086 c4393817a79153fd
sha3-256 3a985da74fe225b2 373175851 ea8db44a45a99baa
sha3-384 ec01498288516fc9 3561807626 f970eeb3e5c554fb
sha3-512 b751850b1a57168a 889546351 3f4713de553450ad
ripemd128 c14a12199c66e4ba 904658713 53129a0a1d526b8a
ripemd160 8eb208f7e05d987a 3237262602 6451edafb9be7b7f
ripemd256 afbd6e228b9d8cbb 1548940623 1fb5f4078bcbc96e
ripemd320 de4c01b3054f8930 3167828158 1b85315271a29a69
whirlpool 4e2448a4c6f486bb 1524332301 11a882d1fb5313a6
tiger128,3 2aab1484e8c158f2 3467372159 bc37e1a8897f3328
tiger160,3 2aab1484e8c158f2 3861624059 6236bfac868f12eb
tiger192,3 2aab1484e8c158f2 4104572884 abd0e714fd8094e3
tiger128,4 538883c8fc5f2825 1619193713 2897bcad61803e27
tiger160,4 538883c8fc5f2825 470510873 5d362dcc043a6758
tiger192,4 538883c8fc5f2825 937614208 f9b582488cfa9846
snefru 7d033205647a2af3 3752217242 d7f51a0d793e8dd2
snefru256 7d033205647a2af3 3752217242 d7f51a0d793e8dd2
gost f3134348c44fb1b2 63652603 7b9e010b0a8c127a
gost-crypto b285056dbf18d739 2541323874 19d3850e94ef09e9
adler32 024d0127 889642359
crc32 73bb8c64 3502486923
crc32b 352441c2 3774844389
crc32c 364b3fb7 2388412263
fnv132 439c2f4b 3641445134
fnv1a32 1a47e90b 1292653531
fnv164 d8dcca186bafadcb 1822109398
fnv1a64 e71fa2190541574b 3005785229
joaat ed131f5b 3707404516
murmur3a b3dd93fa 2459666572
murmur3c 75cdc6d1a2b006a5 503601415
murmur3f b4963f3f3fad7867 3134829150
xxh32 32d153ff 3893184597
xxh64 44bc2cf5ad770999 1406095445
xxh3 78af5f94892f3950 1775435424
xxh128 06b05ab6733a6185 2519581795
haval128,3 9e40ed883fb63e98 1680973043 32b03d3aff95b766
haval160,3 b21e876c4d391e2a 3247049229 2f236d48dc73a845
haval192,3 a7b14c9ef3092319 2778344319 ce9781e8a3cd3197
haval224,3 5bc955220ba2346a 867853287 b7b76cb2af0c57bf
haval256,3 8699f1e3384d05b2 2745656344 77b07efbae4405c1
haval128,4 6f2132867c964841 333648457 f4b5f40fa7539d31
haval160,4 77aca22f5b12cc09 2342469255 e35cec89281e8d7c
haval192,4 7e29881ed05c9159 1411444529 f9addc0a623ce783
haval224,4 124c43d2ba488459 1122222825 1960fb27acec939d
haval256,4 8f409f1bb6b30c50 3124560297 0d7b9b9a6cfcff29
haval128,5 d054232fe874d9c6 715630723 52ff7d2e031f1e1c
haval160,5 ae646b04845e3351 3962361746 e70f31a1a6dddfd6
haval192,5 d12091104555b001 250429382 97cd7e92636cbceb
haval224,5 8081027a500147c5 856509481 1797b34afb505e7d
haval256,5 976cd6254c337969 1931154321 0adfb9e3a6fabdd3
password_verify: true false true false
password_get_info: ["algo" => "argon2id", "algoName" => "argon2id", "options" => ["memory_cost" => 64, "time_cost" => 3, "threads" => 1]] ["algo" => "argon2i", "algoName" => "argon2i", "options" => ["memory_cost" => 64, "time_cost" => 3, "threads" => 1]]
password_needs_rehash: false true true
password_hash: ValueError: Memory cost is outside of allowed memory range ValueError: Time cost is outside of allowed time range
