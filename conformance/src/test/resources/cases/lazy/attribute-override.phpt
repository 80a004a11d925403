--TEST--
An override of a typed lazy parameter may be eager
--FILE--
<?php
interface Logger { function log(#[\PhpJvm\Lazy] ?string $message); }
class Quiet implements Logger { function log(#[\PhpJvm\Lazy] ?string $message) { echo "quiet\n"; } }
class Eager extends Quiet { function log(?string $message) { var_dump($message); } }
class Variadic extends Eager { function log(string|array|null ...$messages) { var_dump($messages[0]); } }
class Unrelated { function log(?string $message) { var_dump($message); } }
class Adapter extends Unrelated implements Logger {}
function loud($value) { echo "evaluate\n"; return $value; }
foreach ([new Quiet(), new Eager(), new Variadic(), new Adapter()] as $logger) $logger->log(loud(1));
--EXPECT--
quiet
evaluate
string(1) "1"
evaluate
string(1) "1"
evaluate
string(1) "1"
