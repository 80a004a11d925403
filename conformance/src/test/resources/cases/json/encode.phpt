--TEST--
json_encode escapes by its flags and reports what it cannot write
--FILE--
<?php
enum Level: int { case High = 3; }
class Wrapped implements JsonSerializable {
    private $secret = 1;
    function __construct(public $inner) {}
    function jsonSerialize(): mixed { return $this->inner ?? $this; }
}
$value = ["é😀\u{2028}</a>'&\"\x01", '12', 10.0, 1e25, [], [2 => Level::High], new Wrapped([new Wrapped(null)])];
foreach ([0, JSON_UNESCAPED_UNICODE | JSON_UNESCAPED_SLASHES | JSON_PRESERVE_ZERO_FRACTION, 15 | JSON_NUMERIC_CHECK | JSON_FORCE_OBJECT, JSON_PRETTY_PRINT] as $flags) {
    echo json_encode($value, $flags), "\n";
}
$loop = [1];
$loop[] = &$loop;
foreach ([$loop, [NAN], ["a\xe2\x82b"], [STDIN], [[[1]]]] as $bad) {
    echo json_encode($bad, JSON_PARTIAL_OUTPUT_ON_ERROR, 2), ' ', json_last_error_msg(), "\n";
}
echo json_encode("a\xe2\x82b", JSON_INVALID_UTF8_SUBSTITUTE), "\n";
--EXPECT--
["\u00e9\ud83d\ude00\u2028<\/a>'&\"\u0001","12",10,1.0e+25,[],{"2":3},[{"inner":null}]]
["é😀\u2028</a>'&\"\u0001","12",10.0,1.0e+25,[],{"2":3},[{"inner":null}]]
{"0":"\u00e9\ud83d\ude00\u2028\u003C\/a\u003E\u0027\u0026\u0022\u0001","1":12,"2":10,"3":1.0e+25,"4":{},"5":{"2":3},"6":{"0":{"inner":null}}}
[
    "\u00e9\ud83d\ude00\u2028<\/a>'&\"\u0001",
    "12",
    10,
    1.0e+25,
    [],
    {
        "2": 3
    },
    [
        {
            "inner": null
        }
    ]
]
[1,null] Recursion detected
[0] Inf and NaN cannot be JSON encoded
[null] Malformed UTF-8 characters, possibly incorrectly encoded
[null] Type is not supported
[[[1]]] Maximum stack depth exceeded
"a\ufffdb"
