<?php
// Answers cases as real PHP does. A case is a line of three tab-separated fields: pattern, modifiers and subject, in
// which %XX stands for a byte. Each line is printed with its answer as a fourth field, so this also re-records
// cases.tsv: php -n answer.php < cases.tsv

function answer(string $pattern, string $modifiers, string $subject): string
{
    error_clear_last();
    $flags = PREG_SET_ORDER | PREG_OFFSET_CAPTURE;
    if (@preg_match_all("\1$pattern\1$modifiers", $subject, $matches, $flags) === false) {
        $warning = error_get_last()['message'] ?? null;
        return $warning === null ? preg_last_error_msg() : str_replace('preg_match_all(): ', '', $warning);
    }
    return $matches ? implode(' ', array_map(describe(...), $matches)) : 'no match';
}

function describe(array $match): string
{
    $spans = [];
    foreach ($match as $key => $group) {
        if (is_int($key)) {
            $spans[] = $group[1] < 0 ? '_' : $group[1] . '-' . ($group[1] + strlen($group[0]));
        }
    }
    return implode(',', $spans) . (isset($match['MARK']) ? ':' . $match['MARK'] : '');
}

while (($line = fgets(STDIN)) !== false) {
    $fields = array_slice(explode("\t", rtrim($line, "\n")), 0, 3);
    echo implode("\t", $fields), "\t", answer(...array_map(rawurldecode(...), $fields)), "\n";
}
