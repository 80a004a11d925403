<?php
function log_debug(lazy $message): void {}
function subject(string $name): void {
    log_debug("user " . $name);
}
