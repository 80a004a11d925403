<?php
// Prints, for each way of writing and each kind of place, how much longer ten times the work takes. Ten is linear.
declare(strict_types=1);

final class Box { public $value; public static $shared; }
function peek(array $items): int { return count($items); }

$places = ['local' => '$value', 'property' => '$box->value', 'static' => 'Box::$shared', 'element' => '$nest["a"][1]'];
$ways = [
    '.= with reads' => 'P = ""; for ($i = 0; $i < $n; $i++) { P .= "ab"; $sum += strlen(P) + ord(P[$i]) + strlen(substr(P, -2)); }',
    '$s[$i] = $c' => 'P = str_repeat("a", $n); for ($i = 0; $i < $n; $i++) { P[$i] = "b"; $sum += ord(P[$i >> 1]); }',
    'append' => 'P = []; for ($i = 0; $i < $n; $i++) P[] = $i;',
    'array_pop' => 'P = range(1, $n); for ($i = 0; $i < $n; $i++) $sum += array_pop(P);',
    'array_shift' => 'P = range(1, $n); for ($i = 0; $i < $n; $i++) $sum += array_shift(P);',
    'unset, insert' => 'P = range(0, $n); for ($i = 0; $i < $n; $i++) { unset(P[$i]); P[$i] = $i; }',
    'foreach by reference' => 'P = range(1, $n); foreach (P as &$item) $item++;',
    'pass between writes' => 'P = []; for ($i = 0; $i < $n; $i++) { P[] = $i; $sum += peek(P); }',
];

function fastest(Closure $work, int $size): int
{
    $best = PHP_INT_MAX;
    for ($turn = 0; $turn < 7; $turn++) {
        $start = hrtime(true);
        $work($size);
        $best = min($best, hrtime(true) - $start);
    }
    return $best;
}

foreach ($ways as $way => $code) {
    printf('%-22s', $way);
    foreach ($places as $name => $place) {
        $work = eval('return function (int $n): int { $sum = 0; $box = new Box; $nest = []; ' . str_replace('P', $place, $code) . ' return $sum; };');
        fastest($work, 200_000);
        printf('  %s %5.1f', $name, fastest($work, 200_000) / fastest($work, 20_000));
    }
    echo "\n";
}
