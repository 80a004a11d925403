<?php
function get_size(int $size): int {
    if ($size === null) $size = "unknown";
    return $size > 0 ? $size : 0;
}
