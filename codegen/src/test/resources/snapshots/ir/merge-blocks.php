<?php
function get_answer(): int {
    if (true) echo "computing";
    return 42;
}
