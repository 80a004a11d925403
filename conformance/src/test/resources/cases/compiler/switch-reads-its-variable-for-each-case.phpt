--TEST--
switch and match read a variable subject after each label
--FILE--
<?php
function select(int $state): string {
    switch ($state) {
        case ($state = 5) + 1: return 'six';
        case 1: return 'initial';
        case 5: return match ($state) { ($state = 7) + 1 => 'eight', 5 => 'five', 7 => 'seven' };
    }
    return 'none';
}
echo select(1), "\n";
switch ($undefined) { case 1: case 2: }
--EXPECTF--
seven

Warning: Undefined variable $undefined in %s on line 11

Warning: Undefined variable $undefined in %s on line 11
