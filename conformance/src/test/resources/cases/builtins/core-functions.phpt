--TEST--
Class, constant, resource and handler introspection functions
--FILE--
<?php
require __DIR__ . '/inspect.inc';
trait Greets {}
enum Suit { case Hearts; }
interface Shape {}
class Account { use Greets; public $id = 1; protected $owner = 'o'; private $pin = 7; static function create() { return static::class; } }
class Savings extends Account {
    static function forward() { return [forward_static_call([Account::class, 'create']), forward_static_call_array('Account::create', []), Account::create()]; }
}
const LIMIT = 3;
print_calls('trait_exists enum_exists', ['Greets'], ['suit'], ['Account'], ['Missing', false]);
print_calls('class_uses', [new Account], ['Savings'], ['Missing', false]);
print_calls('is_callable', ['strlen'], ['Account::create'], [['Missing', 'method']], [['Missing', 'method'], true], [1]);
print_calls('strncmp', ['abcd', 'abxy', 2], ['abcd', 'abxy', 3], ['ab', 'abc', 5], ['a', 'b', -1]);
print_results(
    fn () => get_mangled_object_vars(new Savings),
    fn () => Savings::forward(),
    fn () => forward_static_call('strlen', 'x'),
    fn () => [array_last(get_declared_interfaces()), get_declared_traits(), get_defined_constants(true)['user']],
    fn () => [in_array('json', get_loaded_extensions()), get_extension_funcs('ctype')[0], get_extension_funcs('missing')],
    fn () => [basename(get_included_files()[1]), get_required_files() === get_included_files()],
    fn () => [gc_enabled(), gc_disable(), gc_enabled(), gc_enable(), gc_mem_caches() >= 0],
    fn () => [error_reporting(E_ERROR), error_reporting(), error_reporting(E_ALL)],
    fn () => user_error('custom', E_USER_WARNING),
    fn () => user_error('custom', E_WARNING),
    fn () => [set_exception_handler('strlen'), set_exception_handler('trim'), get_exception_handler(), restore_exception_handler(), get_exception_handler()],
    fn () => [substr(zend_version(), 0, 4), phpversion() === PHP_VERSION, phpversion('missing'), php_sapi_name(), php_uname('s') === PHP_OS],
    fn () => php_uname('x'),
    function () {
        $stream = fopen('php://memory', 'r');
        $before = [get_resource_type($stream), get_resource_id($stream) === (int) $stream, in_array($stream, get_resources('stream'))];
        fclose($stream);
        return [$before, get_resource_type($stream)];
    },
    fn () => get_resources('missing'),
    function () { $object = new stdClass; return spl_object_hash($object) === sprintf('%016x%016x', spl_object_id($object), 0); },
    fn () => spl_classes()['SplStack'],
    fn () => [spl_autoload_extensions(), spl_autoload_extensions('.none'), spl_autoload_extensions(), spl_autoload('Missing')],
    function () { spl_autoload_register(function ($class) { echo "loading $class "; }); spl_autoload_call('Lazy\Type'); },
    fn () => [ini_alter('precision', '10'), ini_get_all(null, false)['precision'], ini_get_all()['precision']],
    fn () => ini_get_all('missing'),
    fn () => [get_cfg_var('missing'), php_ini_loaded_file(), php_ini_scanned_files()],
    fn () => [set_include_path('/a:/b') !== false, get_include_path()],
    fn () => [ignore_user_abort(true), ignore_user_abort(), connection_status(), connection_aborted()],
    fn () => [memory_get_usage() > 0, memory_reset_peak_usage(), memory_get_peak_usage() > 0],
    fn () => [assert_options(ASSERT_EXCEPTION, 0), assert_options(ASSERT_EXCEPTION), assert(1 > 2)],
);
die("stopped\n");
--EXPECT--
trait_exists: true false false false
enum_exists: false true false false
class_uses: ["Greets" => "Greets"] [] [class_uses(): Class Missing does not exist] false
is_callable: true true false true false
strncmp: 0 -21 -1 ValueError: strncmp(): Argument #3 ($length) must be greater than or equal to 0
["id" => 1, "\000*\000owner" => "o", "\000Account\000pin" => 7]
["Savings", "Savings", "Account"]
Error: Cannot call forward_static_call() when no class scope is active
["Shape", ["Greets"], ["LIMIT" => 3]]
[true, "ctype_alnum", false]
["inspect.inc", true]
[true, NULL, false, NULL, true]
[30719, 1, 1]
[custom] true
ValueError: user_error(): Argument #2 ($error_level) must be one of E_USER_ERROR, E_USER_WARNING, E_USER_NOTICE, or E_USER_DEPRECATED
[NULL, "strlen", "trim", true, "strlen"]
["4.5.", true, false, "cli", true]
ValueError: php_uname(): Argument #1 ($mode) must be one of "a", "m", "n", "r", "s", or "v"
[["stream", true, true], "Unknown"]
ValueError: get_resources(): Argument #1 ($type) must be a valid resource type
true
"SplStack"
[".inc,.php", ".none", ".none", NULL]
loading Lazy\Type NULL
["14", "10", ["global_value" => "14", "local_value" => "10", "access" => 7]]
[ini_get_all(): Extension "missing" cannot be found] false
[false, false, false]
[true, "/a:/b"]
[0, 1, 0, 0]
[true, NULL, true]
[Constant ASSERT_EXCEPTION is deprecated since 8.3, as assert_options() is deprecated] [Function assert_options() is deprecated since 8.3] [Constant ASSERT_EXCEPTION is deprecated since 8.3, as assert_options() is deprecated] [Function assert_options() is deprecated since 8.3] [assert(): assert(1 > 2) failed] [1, 0, false]
stopped
