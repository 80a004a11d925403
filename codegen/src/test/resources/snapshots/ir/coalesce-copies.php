<?php
function get_half(float $value): float {
    $half = $value * 0.5;
    if ($half < 1.0) return 1.0;
    return $half;
}
