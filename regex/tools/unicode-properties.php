<?php

/*
 * Generates properties.tsv: the parts of the Unicode Character Database (copyright Unicode, Inc., Unicode License v3)
 * that \p needs and the JDK lacks, as the running PHP's PCRE2 reports them. It needs the intl extension for the names.
 * PropertyTable.java documents the format.
 */

declare(strict_types=1);

/** The binary properties that UnicodeProperties.java computes from the JDK's tables. */
const JDK_PROPERTIES = [
    'ahex', 'hex', 'wspace', 'alpha', 'lower', 'upper', 'cased', 'ideo', 
    'emoji', 'epres', 'emod', 'ebase', 'ecomp', 'extpict',
];

/** Scripts and properties of Unicode 16 that an older ICU does not name. */
const NEW_SCRIPTS = ['garay', 'gurungkhema', 'olonal', 'sunuwar', 'todhri', 'tulutigalari'];
const NEW_PROPERTIES = [['mcm', 'modifiercombiningmark']];

function normalize_name(string|false $name): string
{
    return strtolower(str_replace('_', '', (string) $name));
}

/** Returns the encoded ranges of the characters that match $atom, or null if PCRE2 rejects it. */
function find_ranges(string $atom, string $allCharacters): ?string
{
    if (@preg_match_all("/(?:$atom)++/u", $allCharacters, $runs) === false) {
        return null;
    }
    $deltas = [];
    $previous = 0;
    foreach ($runs[0] as $run) {
        foreach ([mb_ord($run), mb_ord(mb_substr($run, -1)) + 1] as $bound) {
            $deltas[] = base_convert((string) ($bound - $previous), 10, 36);
            $previous = $bound;
        }
    }
    return implode(' ', $deltas);
}

$allCharacters = implode(array_map(mb_chr(...), [...range(0, 0xD7FF), ...range(0xE000, 0x10FFFF)]));
$scripts = NEW_SCRIPTS;
for ($script = 0; $script <= IntlChar::getIntPropertyMaxValue(IntlChar::PROPERTY_SCRIPT); $script++) {
    $scripts[] = normalize_name(IntlChar::getPropertyValueName(IntlChar::PROPERTY_SCRIPT, $script));
}
$properties = NEW_PROPERTIES;
for ($property = 0; $property < IntlChar::PROPERTY_BINARY_LIMIT; $property++) {
    $properties[] = [
        normalize_name(IntlChar::getPropertyName($property, IntlChar::SHORT_PROPERTY_NAME)),
        normalize_name(IntlChar::getPropertyName($property)),
    ];
}

$rows = [];
foreach (array_unique($scripts) as $script) {
    if ($ranges = find_ranges("(?!\\p{sc=$script})\\p{scx=$script}", $allCharacters)) {
        $rows[] = " scx=$script \t$ranges\n";
    }
}
foreach ($properties as [$shortName, $longName]) {
    if (!in_array($shortName, JDK_PROPERTIES, true) && $ranges = find_ranges("\\p{{$longName}}", $allCharacters)) {
        $rows[] = " $shortName $longName \t$ranges\n";
    }
}
file_put_contents(__DIR__ . '/../src/main/resources/phpjvm/regex/charset/properties.tsv', $rows);
