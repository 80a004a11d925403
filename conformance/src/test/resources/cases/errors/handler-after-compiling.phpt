--TEST--
An error handler sees what the file with the deprecation declares
--FILE--
<?php
set_error_handler(function ($level, $message) { echo Late::NAME, ': ', $message, "\n"; });
file_put_contents($file = __DIR__ . '/late.tmp', '<?php class Late { const NAME = "declared"; function m(int $n = null) {} }');
require $file;
unlink($file);
--EXPECT--
declared: Late::m(): Implicitly marking parameter $n as nullable is deprecated, the explicit nullable type must be used instead
