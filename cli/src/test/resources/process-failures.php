<?php
// The script of ProcessFailureTest. The first argument names the scenario.
register_shutdown_function(fn() => fwrite(STDERR, 'shutdown'));

switch ($argv[1]) {
    case 'echo':
        while (true) echo "line\n";
    case 'fwrite':
        while (@fwrite(STDOUT, "line\n") !== false);
        fwrite(STDERR, strstr(error_get_last()['message'], 'errno') . ', ');
        exit(3);
    case 'files':
        set_error_handler(fn(int $level, string $message) => print "$message\n");
        file_get_contents('missing');
        fopen('.', 'w');
        file_put_contents('/dev/full', 'text');
        break;
    case 'bytes':
        touch($argv[2]);
        $seen = [$argv[2], getenv('V'), scandir('.')[2], exec('ls')];
        unlink($argv[2]);
        echo implode(' ', array_map(bin2hex(...), $seen));
        break;
    default:
        $file = fopen('file', 'w');
        fwrite($file, 'written');
        echo 'printed';
        touch('ready');
        for ($chain = null; true; ) if ($argv[1] === 'heap') $chain = [$chain, 1];
}
