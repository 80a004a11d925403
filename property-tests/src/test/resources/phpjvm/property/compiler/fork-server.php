<?php

// Runs each file named on standard input in a forked process, which costs a fraction of starting PHP.
require (static function (): string {
    while (($path = fgets(STDIN)) !== false) {
        if (pcntl_fork() === 0) {
            set_time_limit(20);
            return rtrim($path, "\n");
        }
        pcntl_wait($status);
        echo "\0exit code ", pcntl_wifexited($status) ? pcntl_wexitstatus($status) : -1, "\n";
    }
    exit;
})();
