<?php
function get_sign(int $number): int {
    if ($number === null) return 0;
    return 1;
}
