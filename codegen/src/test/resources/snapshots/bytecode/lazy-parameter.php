<?php
function subject(bool $enabled, lazy $message): void {
    if ($enabled) echo $message;
}
