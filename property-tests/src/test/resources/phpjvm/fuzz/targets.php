<?php
// The fuzzer's side in PHP. The arguments are a target's name and its inputs. Whatever this prints is a fault.

namespace Fuzz;

use DateInterval, DatePeriod, DateTime, DateTimeImmutable, DateTimeZone;

function attempt(callable $step): mixed
{
    try {
        return $step();
    } catch (\Throwable) {
        return null;
    }
}

function source(string $input): void
{
    $text = '';
    foreach (token_get_all($input) as $token) $text .= is_array($token) ? $token[1] : $token;
    if (strlen($text) > strlen($input)) echo "The tokens are longer than their source\n";
}

function pattern(string $input): void
{
    if (preg_match($input, '') === false) return;
    foreach (["aab abc ABC 12-345 (x(y)) <b>foo</b>\r\nfoo@bar.example", "é€😀 Straße ǅ\n", substr($input, 1, 40)] as $subject) {
        preg_match_all($input, $subject, $found, PREG_OFFSET_CAPTURE | PREG_UNMATCHED_AS_NULL);
        preg_replace($input, '<$1${2}\0>', $subject);
        preg_split($input, $subject, -1, PREG_SPLIT_DELIM_CAPTURE);
    }
}

enum Suit: string
{
    case Hearts = 'h';
    const WILD = self::Hearts;
}

class Typed
{
    public int $i = 0;
    protected ?Typed $next = null;
    private array|float $list = [];
    public readonly string $name;
    public int $hooked { get => 1; }
}

class Waking
{
    public mixed $v = null;

    public function __wakeup(): void
    {
        if ($this->v === 1) throw new \Exception();
    }

    public function __destruct() {}
}

class Modern
{
    public array $data = [];

    public function __unserialize(array $data): void
    {
        $this->data = $data;
    }
}

class Legacy implements \Serializable
{
    public mixed $inner = null;

    public function serialize(): string
    {
        return 'N;';
    }

    public function unserialize(string $data): void
    {
        $this->inner = unserialize($data);
    }
}

function serialized(string $input): void
{
    // Seeds leave lengths out, so that damage inside a name or a payload gets past the length's check.
    $input = preg_replace_callback('/#:"([^"]*)"/', fn(array $m): string => strlen($m[1]) . ":\"$m[1]\"", $input);
    do {
        $input = preg_replace_callback('/#:<([^<>]*)>/', fn(array $m): string => strlen($m[1]) . ':{' . $m[1] . '}', $input, 1, $count);
    } while ($count > 0);
    $value = attempt(fn(): mixed => unserialize($input));
    attempt(fn(): string => serialize($value));
    attempt(fn(): string => print_r($value, true));
    attempt(fn(): mixed => unserialize($input, ['allowed_classes' => false, 'max_depth' => 3]));
}

function json(string $input): void
{
    $value = json_decode($input, true);
    $decoded = json_last_error() === JSON_ERROR_NONE;
    if (json_validate($input) !== $decoded) echo "json_validate() disagrees with json_decode()\n";
    json_encode($value, JSON_PRETTY_PRINT);
    json_encode(json_decode($input, false, 512, JSON_BIGINT_AS_STRING | JSON_INVALID_UTF8_SUBSTITUTE));
    attempt(fn(): mixed => json_decode($input, false, 3, JSON_THROW_ON_ERROR | JSON_INVALID_UTF8_IGNORE));
}

function date(string $input): void
{
    $base = new DateTimeImmutable('2024-03-31 01:30', new DateTimeZone('Europe/London'));
    if (str_contains($input, '~')) {
        [$format, $text] = explode('~', $input, 2);
        attempt(fn(): array => date_parse_from_format($format, $text));
        attempt(fn(): string => DateTime::createFromFormat($format, $text)->format('c e U'));
        return;
    }
    date_parse($input);
    strtotime($input, 1700000000);
    attempt(fn(): string => new DateTime($input)->format('c e T U o-W z'));
    attempt(fn(): int|false => $base->modify($input)->diff($base)->days);
    attempt(fn(): string => $base->sub(DateInterval::createFromDateString($input))->format('c'));
    attempt(fn(): string => $base->add(new DateInterval($input))->format('c'));
    attempt(fn(): DatePeriod => DatePeriod::createFromISO8601String($input));
    attempt(fn(): int => new DateTimeZone($input)->getOffset($base));
}

function form(string $input): void
{
    parse_str($input, $fields);
    http_build_query($fields);
    parse_url($input);
}

// The count checker cannot see a holder in a cycle of arrays alone, so cycles are tracked from here, and collected at the end.
gc_collect_cycles();
foreach (array_slice($argv, 1) as $input) ('Fuzz\\' . $argv[0])($input);
gc_collect_cycles();
