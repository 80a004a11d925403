<?php
// "/show" prints what PHP keeps for the length of a request, and "/change" changes all of it.
final class Handler
{
    public static int $destructed = 0;

    public function __construct(public string $name) {}

    public function __invoke(): void {}

    public function __destruct()
    {
        self::$destructed++;
        putenv('LATE=destructor');
    }
}

function change(string $name, string $zone, string $folder, int $mask): void
{
    restore_error_handler();
    set_error_handler(new Handler($name));
    set_exception_handler(new Handler($name));
    assert_options(ASSERT_CALLBACK, new Handler($name));
    register_tick_function(fn() => print "tick of $name ");
    chdir($folder);
    putenv("WHO=$name");
    spl_autoload_extensions(".$name");
    $_ENV['who'] = $name;
    umask($mask);
    setlocale(LC_TIME, $name === 'boot' ? 'C.UTF-8' : 'C.utf8');
    date_default_timezone_set($zone);
    mb_internal_encoding($name === 'boot' ? 'ISO-8859-1' : 'ASCII');
    mb_substitute_character($mask);
    stream_context_set_default([$name => ['secret' => 1]]);
    libxml_use_internal_errors($name !== 'boot');
}

function leaveTraces(): void
{
    json_decode('{');
    preg_match('/./u', "\xff");
    date_create('nonsense');
    simplexml_load_string('<secret');
    strtok('a secret', ' ');
    opendir('/');
    mt_srand(1);
}

function show(): void
{
    declare(ticks=1) { $ticked = true; }
    try {
        $entry = @readdir();
    } catch (TypeError) {
        $entry = null;
    }
    echo json_encode([
        get_error_handler()?->name, get_exception_handler()?->name, assert_options(ASSERT_CALLBACK)?->name, getcwd(),
        spl_autoload_extensions(), $_ENV['who'] ?? null, getenv('WHO'), getenv('LATE'), umask(), setlocale(LC_TIME, '0'), date_default_timezone_get(), mb_internal_encoding(),
        mb_substitute_character(), array_keys(stream_context_get_options(stream_context_get_default())),
        libxml_use_internal_errors(), json_last_error(), preg_last_error(), DateTime::getLastErrors(), libxml_get_last_error(),
        strtok(' '), $entry, [mt_rand(), mt_rand()] === [895547922, 2141438069],
    ], JSON_UNESCAPED_SLASHES);
}

error_reporting(E_ALL & ~E_DEPRECATED);
if (ini_get('user_agent') === 'boot') change('boot', 'Asia/Tokyo', '/', 0o77);

oxphp_worker(function (): void {
    if ($_SERVER['REQUEST_URI'] === '/show') {
        show();
    } elseif ($_SERVER['REQUEST_URI'] === '/change') {
        change('request', 'Europe/Paris', __DIR__, 0o66);
        leaveTraces();
    } else {
        echo Handler::$destructed;
    }
});
