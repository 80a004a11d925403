--TEST--
Filters write their last bytes when a program ends in a fatal error
--FILE--
<?php
$output = fopen('php://stdout', 'w');
stream_filter_append($output, 'convert.base64-encode');
fwrite($output, 'a');
ini_set('display_errors', '0');
eval('function twice() {} function twice() {}');
?>
--EXPECT--
YQ==
