<?php
function halve(bool $enabled): int|float {
    $value = 1;
    if ($enabled) $value = 0.5;
    return $value;
}
