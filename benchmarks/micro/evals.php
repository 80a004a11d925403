<?php
// Evaluates 20,000 distinct sources, whose classes must not stay loaded.

$sum = 0;
for ($i = 0; $i < 20_000; $i++) $sum += eval("return $i + 1;");
echo $sum, "\n";
