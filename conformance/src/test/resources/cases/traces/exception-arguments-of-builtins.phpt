--TEST--
With zend.exception_ignore_args off, traces have the arguments of built-ins and redact sensitive ones
--INI--
zend.exception_ignore_args=0
--FILE--
<?php
function report(callable $action): void {
    try { $action(); } catch (Throwable $error) { echo preg_replace('/^#\d+ \S+ /m', "", strtok($error->getTraceAsString(), "\n")), "\n"; }
}
function log_in(string $user, #[SensitiveParameter] string $password, #[SensitiveParameter] ...$tokens) { throw new Exception(); }
function typed(int $number, array $list) {}
report(fn() => intdiv(7, 0));
report(fn() => str_repeat([1], 2));
report(fn() => new ArrayObject([])->setFlags("many", 1.5));
report(fn() => typed(1, "a string that is longer than the limit"));
report(fn() => typed(1));
report(fn() => log_in("ada", "secret", "token", key: "value"));
report(fn() => hash_hmac("unknown", "data", "secret"));
ini_set("zend.exception_ignore_args", "1");
report(fn() => intdiv(7, 0));
--EXPECT--
intdiv(7, 0)
str_repeat(Array, 2)
ArrayObject->setFlags('many', 1.5)
typed(1, 'a string that i...')
typed(1)
log_in('ada', Object(SensitiveParameterValue), Object(SensitiveParameterValue), key: Object(SensitiveParameterValue))
hash_hmac('unknown', 'data', Object(SensitiveParameterValue))
intdiv()
