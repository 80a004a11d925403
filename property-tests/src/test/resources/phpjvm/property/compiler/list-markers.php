<?php

// Prints the lines on which nikic/PHP-Parser finds each marker string of desugared.php.

use PhpParser\{Node, NodeFinder, ParserFactory};

error_reporting(E_ALL & ~E_DEPRECATED);
set_include_path('/usr/share/php');
require 'PhpParser/autoload.php';

$parser = new ParserFactory()->create(ParserFactory::ONLY_PHP7);
$lines = [];
foreach (new NodeFinder()->findInstanceOf($parser->parse(file_get_contents(__DIR__ . '/desugared.php')), Node\Scalar\String_::class) as $string) {
    if (str_starts_with($string->value, 'marker ')) {
        $lines[$string->value][$string->getStartLine()] = true;
    }
}
foreach ($lines as $marker => $numbers) {
    echo "$marker is on line ", implode(' and ', array_keys($numbers)), "\n";
}
