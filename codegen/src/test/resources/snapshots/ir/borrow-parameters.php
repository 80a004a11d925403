<?php
function append_first(array $source, array $target): array {
    $target[] = $source[0];
    return $target;
}
