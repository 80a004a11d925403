--TEST--
Output buffers nest, flush in chunks, refuse what their flags forbid, and survive their handlers
--FILE--
<?php
ob_start(fn ($text, $phase) => "[$phase:$text]", 4);
echo 'ab'; echo 'cd'; echo 'e';
ob_start(fn ($text) => strtoupper($text)); echo 'up'; ob_flush(); echo 'lost'; ob_clean(); ob_end_flush();
ob_end_flush();
ob_start(fn () => throw new Exception(' failed')); echo "\nkept";
try { ob_flush(); } catch (Exception $e) { echo $e->getMessage(); }
echo json_encode(ob_get_status()['flags']), "\n"; ob_end_clean();
ob_start(function ($text) { echo 'noise'; return $text; }); echo "quiet\n"; ob_end_flush();
var_dump(ob_get_clean(), ob_end_clean(), headers_sent());
header('Late: yes');
ob_start(flags: 0); ob_get_clean(); echo "at the end\n";
--EXPECTF--
[1:abcd][8:eUP]
kept failed12401

Deprecated: ob_end_flush(): Producing output from user output handler {closure:%s:9} is deprecated in %s on line 9
quiet

Notice: ob_end_clean(): Failed to delete buffer. No buffer to delete in %s on line 10
bool(false)
bool(false)
bool(true)

Warning: Cannot modify header information - headers already sent by (output started at %s:3) in %s on line 11

Notice: ob_get_clean(): Failed to discard buffer of default output handler (0) in %s on line 12

Notice: ob_get_clean(): Failed to delete buffer of default output handler (0) in %s on line 12
at the end
