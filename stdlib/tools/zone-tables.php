<?php

/*
 * Generates the time zone resources from the IANA time zone database (public domain) that is compiled into the running
 * PHP, which includes the pre-1970 histories of IANA's "backzone" file. To update them, run this script with the latest
 * PHP 8.5. ZoneDatabase.java and ZoneTransitions.java document the formats.
 */

declare(strict_types=1);

const DIRECTORY = __DIR__ . '/../src/main/resources/phpjvm/stdlib/date';
const SECONDS_PER_DAY = 86400;

/** Transitions from this year on follow a recurring rule in every zone. */
const FIRST_RULE_YEAR = 2100;

/** One Gregorian cycle, after which every rule repeats. */
const CYCLE_YEARS = 400;

function get_year_start(int $year): int
{
    return gmmktime(0, 0, 0, 1, 1, $year);
}

/** Returns the UTC time at which a rule applies: the first $weekday at least $minDays after March 1, plus $seconds. */
function apply_rule(int $year, int $minDays, int $weekday, int $seconds): int
{
    $earliest = gmmktime(0, 0, 0, 3, 1 + $minDays, $year);
    return $earliest + ($weekday - (int) gmdate('w', $earliest) + 7) % 7 * SECONDS_PER_DAY + $seconds;
}

/**
 * Infers the rule of one annual transition from its times in consecutive years.
 *
 * @param list<int> $times
 * @return array{int, int, int}
 */
function infer_rule(array $times): array
{
    $days = array_map(fn (int $time): int => intdiv($time - gmmktime(0, 0, 0, 3, 1, (int) gmdate('Y', $time)), SECONDS_PER_DAY), $times);
    $rule = [min($days), (int) gmdate('w', $times[0]), $times[0] % SECONDS_PER_DAY];
    foreach ($times as $index => $time) {
        if (apply_rule(FIRST_RULE_YEAR + $index, ...$rule) !== $time) {
            throw new UnexpectedValueException("The transition at $time does not follow an annual rule");
        }
    }
    return $rule;
}

/** Returns the fields "types", "transitions" and "rules" of a zone. */
function format_history(DateTimeZone $zone): string
{
    $types = [];
    $transitions = [];
    foreach ($zone->getTransitions(PHP_INT_MIN, get_year_start(FIRST_RULE_YEAR + CYCLE_YEARS)) as $entry) {
        $type = $entry['offset'] . ($entry['isdst'] ? '*' : '') . '=' . $entry['abbr'];
        $transitions[$entry['ts']] = $types[$type] ??= chr(ord('A') + count($types));
    }
    unset($transitions[PHP_INT_MIN]);

    $recurring = array_filter(array_keys($transitions), fn (int $time): bool => $time >= get_year_start(FIRST_RULE_YEAR));
    $rules = [];
    foreach ($recurring === [] ? [] : [0, 1] as $index) {
        $times = array_column(array_chunk($recurring, 2), $index);
        $rules[] = [$transitions[$times[0]], infer_rule($times)];
    }
    // Omit the years that the rules reproduce, except for the first of them, which marks where the rules begin.
    $times = array_keys($transitions);
    for ($year = FIRST_RULE_YEAR + CYCLE_YEARS - 1; $rules !== []; $year--) {
        $expected = [];
        foreach ([$year - 1, $year] as $ruleYear) {
            foreach ($rules as [$letter, $rule]) {
                $expected[] = [$letter, apply_rule($ruleYear, ...$rule)];
            }
        }
        if (array_map(fn (int $time): array => [$transitions[$time], $time], array_slice($times, -4)) !== $expected) {
            break;
        }
        array_splice($times, -2);
    }

    $encoded = '';
    foreach ($times as $index => $time) {
        $delta = $time - ($times[$index - 1] ?? 0);
        $encoded .= $transitions[$time] . ($delta < 0 ? '-' : '') . base_convert((string) abs($delta), 10, 36);
    }
    $ruleFields = array_map(fn (array $rule): string => $rule[0] . ' ' . implode(' ', $rule[1]), $rules);
    return implode("\t", [implode(' ', array_keys($types)), $encoded, implode(' ', $ruleFields)]);
}

/** Unlike the DateTimeZone constructor, this prefers an identifier to an abbreviation of the same name, such as CET. */
function open_zone(string $identifier): DateTimeZone
{
    date_default_timezone_set($identifier);
    return new DateTime()->getTimezone();
}

/** @param list<array{dst: bool, offset: int, timezone_id: ?string}> $uses */
function format_abbreviation(string $abbreviation, array $uses): string
{
    $fields = array_map(fn (array $use): string => $use['offset'] . ($use['dst'] ? '*' : '') . ' ' . $use['timezone_id'], $uses);
    return implode("\t", [$abbreviation, ...$fields]);
}

/** @param list<string> $lines */
function write_table(string $name, array $lines): void
{
    file_put_contents(DIRECTORY . "/$name", implode("\n", $lines) . "\n");
}

$current = DateTimeZone::listIdentifiers();
$identifiersByHistory = [];
$zones = [];
// Current identifiers come first, so that an old name links to a current one.
foreach (array_unique([...$current, ...DateTimeZone::listIdentifiers(DateTimeZone::ALL_WITH_BC)]) as $identifier) {
    $zone = open_zone($identifier);
    $history = format_history($zone);
    $target = $identifiersByHistory[$history] ??= $identifier;
    $location = $zone->getLocation();
    $zones[] = implode("\t", [
        $identifier,
        in_array($identifier, $current, true) ? 'current' : 'old',
        $location['country_code'],
        round(($location['latitude'] + 90) * 100000),
        round(($location['longitude'] + 180) * 100000),
        $location['comments'],
        $target === $identifier ? $history : $target,
    ]);
}
usort($zones, strcasecmp(...));
write_table('zones.tsv', ["#version\t" . timezone_version_get(), ...$zones]);

$defaultZones = [];
foreach ([0, 1] as $isDst) {
    foreach (range(-12 * 3600, 14 * 3600, 900) as $offset) {
        if ($identifier = timezone_name_from_abbr('', $offset, $isDst)) {
            $defaultZones[] = ['dst' => $isDst === 1, 'offset' => $offset, 'timezone_id' => $identifier];
        }
    }
}
$abbreviations = DateTimeZone::listAbbreviations();
write_table('abbreviations.tsv', [
    format_abbreviation('#default', $defaultZones),
    ...array_map(format_abbreviation(...), array_keys($abbreviations), $abbreviations),
]);
