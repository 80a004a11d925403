<?php
switch ($argv[1]) {
    case 'compute':
        echo "started\n";
        for ($i = 0; true; $i = ($i + 1) % 1000);
    case 'count':
        for ($i = 0; $i < 300000; $i++) echo $i, "\n";
        break;
    case 'close':
        echo "last line\n";
        fclose(STDOUT);
        fgets(STDIN);
        echo "never written\n";
        exit(0);
    case 'inherit':
        echo fread(STDIN, 2), ' ';
        fseek(STDIN, -2, SEEK_END);
        echo fread(STDIN, 2), ' ', file_get_contents('php://fd/7'), ' ';
        echo flock(STDIN, LOCK_EX) ? 'locked' : 'failed', ' ', @fopen('php://fd/200', 'r') ? 'open' : 'closed';
        break;
    case 'files':
        file_put_contents('plain', 'data');
        $handle = fopen('plain', 'r');
        if (is_file('plain') && filesize('plain') === 4 && !stream_isatty(STDOUT)) echo 'contents: ' . fgets($handle) . "\n";
}
