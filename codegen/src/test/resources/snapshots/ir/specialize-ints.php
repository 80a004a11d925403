<?php
function count_down(int $count): int {
    return $count < 1 ? 0 : count_down($count - 1);
}
