<?php
function read_line(Reader $reader): string {
    try { return $reader->read(); } finally { $reader->close(); }
}
