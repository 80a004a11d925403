<?php
function multiply(float $left, float $right): float {
    $unused = 1;
    return $left * $right;
}
