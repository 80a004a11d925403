--TEST--
Returned reference changed by finally
--FILE--
<?php
function &get(mixed $replacement): int { $value = 0; try { return $value; } finally { $value = $replacement; } }
foreach ([1, '2', 'text'] as $replacement) try { var_dump(get($replacement)); } catch (TypeError $e) { echo $e->getMessage(), "\n"; }
--EXPECT--
int(1)
int(2)
get(): Return value must be of type int, string returned
