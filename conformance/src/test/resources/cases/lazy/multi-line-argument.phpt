--TEST--
Code in a multi-line argument reports its own line, whether the method is lazy or eager
--FILE--
<?php
class Suspending { function log(lazy $message) { return $message; } }
class Eager { function log($message) { return $message; } }
function run($logger, $text) {
    try {
        $logger->log(
            strtoupper($text)
            . throw new Exception()
        );
    } catch (Exception $e) {
        echo $e->getLine(), "\n";
    }
    echo $logger->log(function () use ($text) {
        return new Exception($text)->getLine();
    })(), "\n";
    $logger->log([
        $text .= '!',
    ]);
    echo $text, "\n";
}
run(new Suspending(), 'a');
run(new Eager(), 'b');
--EXPECT--
8
14
a
8
14
b!
