<?php
function wait_until_ready(bool $ready): void {
    while (!$ready) {
        if (is_ready()) break;
    }
}
