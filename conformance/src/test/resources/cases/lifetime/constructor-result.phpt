--TEST--
What a constructor returns is released before its variables
--FILE--
<?php
class Noisy { function __construct(public string $name) {} function __destruct() { echo "destruct $this->name\n"; } }
class Returning { function __construct() { $local = new Noisy("local"); return new Noisy("result"); } }
new Returning;
--EXPECT--
destruct result
destruct local
