<?php

// What every generated program may call. Nothing here prints an object's id or a path.

final class Run
{
    public static int $objects = 0;
    public static int $turns = 0;
    public static bool $exiting = false;
    public static ?Closure $reader = null;
}

class Noisy
{
    public int $count = 0;
    public ?Noisy $held = null;
    public string $name;

    public function __construct(int $label)
    {
        $this->name = $label . '.' . ++Run::$objects;
    }

    public function __destruct()
    {
        echo "destruct $this->name\n";
    }

    public function close(mixed ...$values): static
    {
        say('close', $this, ...$values);
        return $this;
    }

    /** Lazy here, eager in Eager, by reference in Writer. */
    public function log(bool $read, lazy $text): mixed
    {
        say('log', $this);
        return $read ? $text : null;
    }

    protected function confide(mixed $value): void
    {
        say('confide', $this, $value);
    }

    protected static function announce(mixed $value): void
    {
        say('announce', static::class, $value);
    }
}

class Eager extends Noisy
{
    public function log(bool $read, mixed $text): mixed
    {
        return say('eager log', $this, $text);
    }
}

class Bomb extends Noisy
{
    public function __destruct()
    {
        parent::__destruct();
        if (!Run::$exiting) {
            throw new Exception("bomb $this->name");
        }
    }
}

final class Writer
{
    public function log(bool $read, mixed &$text): mixed
    {
        return $text = 'written';
    }
}

function show(mixed $value, int $depth = 0): string
{
    if (is_array($value)) {
        $items = [];
        foreach ($depth < 2 ? array_slice($value, 0, 6, true) : [] as $key => $item) {
            $items[] = $key . ':' . show($item, $depth + 1);
        }
        return '[' . implode(' ', $items) . ']' . count($value);
    }
    if (is_object($value)) {
        return $value instanceof Noisy ? "<$value->name>" : $value::class;
    }
    return is_string($value) ? substr($value, 0, 40) : var_export($value, true);
}

function say(mixed ...$values): null
{
    foreach ($values as $value) {
        echo show($value), ' ';
    }
    echo "\n";
    return null;
}

function loud(int $label, mixed $value = null): mixed
{
    say('evaluate', $label);
    return $value;
}

function warn(int $label, mixed $value): void
{
    trigger_error("warning $label " . show($value), E_USER_WARNING);
}

function fail(int $label): never
{
    say('fail', $label);
    throw new Exception("failure $label");
}

function quit(int $code): never
{
    echo "exit\n";
    Run::$exiting = true;
    exit($code);
}

/** Ends loops over arrays that their own bodies make longer. */
function tired(): bool
{
    return ++Run::$turns > 30;
}

function bump(mixed &$number): mixed
{
    return say('bump', ++$number);
}

/** Lets go of its argument before it ends. */
function drop(mixed $value): void
{
    $value = null;
    say('dropped');
}

/** @return array<mixed> */
function longer(array $values): array
{
    $values[] = count($values);
    return $values;
}

function later(lazy $value): Closure
{
    return fn (): mixed => $value;
}

/** Reads its argument, which may read itself through Run::$reader. */
function knot(lazy $value): mixed
{
    Run::$reader = fn (): mixed => $value;
    try {
        return $value;
    } finally {
        Run::$reader = null;
    }
}

function chain(string $what, ?Throwable $thrown): void
{
    echo $what;
    for (; $thrown !== null; $thrown = $thrown->getPrevious()) {
        // In desugared code, these errors come from the support file, and a lazy parameter's type has another member.
        $message = preg_replace(['/, called in .*/', '/ must be of type [^,]*/'], '', $thrown->getMessage());
        $line = preg_match('/^Lazy argument|Argument #/', $message) ? 0 : $thrown->getLine();
        echo ' <', $thrown::class, " $message, line $line>";
    }
    echo "\n";
}

set_error_handler(function (int $level, string $message, string $file, int $line): void {
    echo error_reporting() & $level ? 'warning' : 'silenced', ": $message, line $line\n";
});
set_exception_handler(fn (Throwable $thrown) => chain('uncaught', $thrown));

function doomed(int $label): Noisy
{
    $result = new Noisy($label);
    $bomb = new Bomb($label);
    return $result;
}
