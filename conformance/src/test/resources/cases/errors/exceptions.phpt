--TEST--
Exceptions keep a subclass's defaults, chain their text, and ErrorException takes a place
--FILE--
<?php
class Preset extends Exception { protected $message = 'preset'; protected $code = 7; }
foreach ([new Preset, new Preset(''), new Preset('x', 0), new Preset('x', 1)] as $e) echo "[{$e->getMessage()}] {$e->getCode()}\n";
function inner() { return new DomainException('first'); }
echo new Error('', 0, inner()), "\n";
$e = new ErrorException('m', 1, E_NOTICE, 'elsewhere');
echo $e->getFile(), ':', $e->getLine(), ' ', $e->getSeverity(), "\n";
try { clone $e; } catch (Error $e) { echo $e->getMessage(), "\n"; }
try { new Exception([]); } catch (TypeError $e) { echo $e->getMessage(), "\n", $e->getTraceAsString(), "\n"; }
try { new Error([]); } catch (TypeError $e) { echo $e->getMessage(), "\n"; }
--EXPECTF--
[preset] 7
[] 7
[x] 7
[x] 1
DomainException: first in %s:4
Stack trace:
#0 %s(5): inner()
#1 {main}

Next Error in %s:5
Stack trace:
#0 {main}
elsewhere:0 8
Trying to clone an uncloneable object of class ErrorException
Exception::__construct(): Argument #1 ($message) must be of type string, array given
#0 %s(9): Exception->__construct()
#1 {main}
Error::__construct(): Argument #1 ($message) must be of type string, array given
