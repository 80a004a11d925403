--TEST--
getopt() reads the program's arguments
--ARGS--
-aa1 -b one -b=two -c -cthree --unknown --bb four --cc=five --aa -- -a
--FILE--
<?php
echo json_encode([getopt('ab:c::1', ['aa', 'bb:', 'cc::'], $rest), $rest]), "\n";
?>
--EXPECT--
[{"a":[false,false],"1":false,"b":["one","two"],"c":[false,"three"],"bb":"four","cc":"five","aa":false},13]
