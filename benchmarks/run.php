<?php
// The benchmarks. Each argument is a part, or "part:name" for one workload of it; without any, all parts run.
declare(strict_types=1);

const COMPILER = __DIR__ . '/../bin/phpjvm';
const INTERPRETER = [PHP_BINARY, '-n', '-d', 'memory_limit=-1'];
// Without file_update_protection=0, PHP leaves a freshly written file to its interpreter.
const JIT = [...INTERPRETER, '-d', 'opcache.enable_cli=1', '-d', 'opcache.jit=tracing', '-d', 'opcache.jit_buffer_size=128M',
    '-d', 'opcache.file_update_protection=0'];

function getScratchPath(string $name): string
{
    static $directory = null;
    if ($directory === null) {
        mkdir($directory = sys_get_temp_dir() . '/phpjvm-benchmarks-' . getmypid());
        register_shutdown_function(fn () => runProcess(['rm', '-rf', $directory]));
    }
    return "$directory/$name";
}

/** @return array{float, string} the seconds that a whole process took, and its output */
function runProcess(array $command): array
{
    $start = hrtime(true);
    $process = proc_open($command, [['null'], ['pipe', 'w'], ['redirect', 1]], $pipes);
    $output = stream_get_contents($pipes[1]);
    if (proc_close($process) !== 0) throw new RuntimeException(implode(' ', $command) . " failed:\n$output");
    return [(hrtime(true) - $start) / 1e9, $output];
}

function measureMedianSeconds(array $command, int $runs = 3): float
{
    $times = array_map(fn (): float => runProcess($command)[0], range(1, $runs));
    sort($times);
    return $times[intdiv($runs, 2)];
}

function buildJar(string $script): string
{
    runProcess([COMPILER, 'build', $script, '-o', $jar = getScratchPath(basename($script, '.php') . '.jar'), '-d', 'include_path=/usr/share/php']);
    return $jar;
}

/** @return array<string, int> each workload's rounds */
function readWorkloads(string $directory, ?string $only): array
{
    $rows = array_map(fn (string $line): array => explode("\t", $line), file(__DIR__ . "/$directory/workloads.tsv", FILE_IGNORE_NEW_LINES));
    return array_map(intval(...), array_column(array_filter($rows, fn (array $row): bool => $only === null || $row[0] === $only), 2, 0));
}

function compareWorkloads(string $directory, int $factor, ?string $only): void
{
    $ratios = [];
    foreach (readWorkloads($directory, $only) as $name => $rounds) {
        $script = __DIR__ . "/$directory/$name.php";
        $tail = [is_file($plain = __DIR__ . "/$directory/$name.plain.php") ? $plain : $script, (string) ($rounds * $factor)];
        [$interpreted, $expected] = runProcess([...INTERPRETER, ...$tail]);
        $php = min($interpreted, runProcess([...JIT, ...$tail])[0]);
        [$ours, $actual] = runProcess(['java', '-jar', buildJar($script), $tail[1]]);
        if ($actual !== $expected) throw new RuntimeException("$name printed $actual, and PHP $expected");
        $ratios[] = $php / $ours;
        printf("%-12s PHP %5.2f s  phpjvm %5.2f s  %5.2fx  %s\n", $name, $php, $ours, $php / $ours, str_repeat('#', (int) round(4 * $php / $ours)));
    }
    printf("geometric mean %.2fx, worst %.2fx\n", array_product($ratios) ** (1 / count($ratios)), min($ratios));
}

function measureStartup(): void
{
    file_put_contents(getScratchPath('Empty.java'), 'public class Empty { public static void main(String[] arguments) {} }');
    runProcess(['javac', getScratchPath('Empty.java')]);
    runProcess(['jar', 'cfe', getScratchPath('empty.jar'), 'Empty', '-C', getScratchPath(''), 'Empty.class']);
    file_put_contents($hello = getScratchPath('hello.php'), '<?php echo "Hello\n";');
    $empty = measureMedianSeconds(['java', '-jar', getScratchPath('empty.jar')], 21);
    printf("an empty jar  %3.0f ms\n", 1000 * $empty);
    foreach (['a hello jar' => ['java', '-jar', buildJar($hello)], 'phpjvm run' => [COMPILER, 'run', $hello]] as $name => $command) {
        printf("%-13s %3.0f ms  %.1fx\n", $name, 1000 * $seconds = measureMedianSeconds($command, 21), $seconds / $empty);
    }
}

function measureCompilation(): void
{
    printf("php-parser builds in %.1f s\n", measureMedianSeconds([COMPILER, 'build', __DIR__ . '/libraries/php-parser.php', '-o', getScratchPath('built.jar'), '-d', 'include_path=/usr/share/php']));
    $body = substr(file_get_contents(__DIR__ . '/kernels/grids.php'), strlen('<?php'));
    foreach ([100, 1000] as $copies) {
        file_put_contents($script = getScratchPath("copies$copies.php"), '<?php ' . implode(array_map(fn (int $n): string => "namespace N$n;$body", range(1, $copies))));
        printf("%4d copies of a kernel build in %.1f s\n", $copies, measureMedianSeconds([COMPILER, 'build', $script, '-o', getScratchPath('built.jar')], 1));
    }
}

function measureMemory(): void
{
    foreach (['kernels', 'libraries'] as $directory) {
        foreach (readWorkloads($directory, null) as $name => $rounds) runProcess(['java', '-Xmx256m', '-jar', buildJar(__DIR__ . "/$directory/$name.php"), (string) $rounds]);
    }
    echo "every workload finishes under -Xmx256m\n";
    $jar = buildJar(__DIR__ . '/micro/list-memory.php');
    $live = function (int $lists) use ($jar): int {
        $process = proc_open(['java', '-jar', $jar, (string) $lists], [['pipe', 'r'], ['pipe', 'w']], $pipes);
        fgets($pipes[1]);
        preg_match('/^Total +\d+ +(\d+)/m', runProcess(['jcmd', (string) proc_get_status($process)['pid'], 'GC.class_histogram'])[1], $total);
        proc_close($process);
        return (int) $total[1];
    };
    printf("a list of a million ints takes %.2f bytes an element\n", ($live(11) - $live(1)) / 1e7);
}

function measureDefer(): void
{
    $seconds = fn (string $name): float => measureMedianSeconds(['java', '-jar', buildJar(__DIR__ . "/kernels/$name.php"), '200'], 5);
    printf("defer takes %.2f times as long as try/finally\n", $seconds('cleanup') / $seconds('cleanup.plain'));
    // This collector frees nothing, so a run that allocated even 16 bytes an iteration could not finish.
    runProcess(['java', '-XX:+UnlockExperimentalVMOptions', '-XX:+UseEpsilonGC', '-XX:-DoEscapeAnalysis', '-Xmx64m', '-jar', getScratchPath('cleanup.jar'), '40']);
    echo "40,000,000 iterations of two defers finish in 64 MB without a collector\n";
}

/** Times each line of a table, in a loop of its own. */
function runMicrobenchmarks(string $table, ?string $only): void
{
    $source = file_get_contents(__DIR__ . '/micro/prelude.php');
    foreach (file(__DIR__ . "/micro/$table.tsv", FILE_IGNORE_NEW_LINES) as $number => $line) {
        [$name, $code] = explode("\t", $line);
        if ($only !== null && !preg_match("/$only/", $name)) continue;
        $variables = ['S' => '$text', 'L' => '$list', 'W' => '$words', 'M' => '$map', 'J' => '$json', 'Z' => '$serialized'];
        $code = preg_replace_callback('/(?<![\w$\\\\\'-])[SLWMJZ](?![\w:])/', fn (array $letter): string => $variables[$letter[0]], $code, -1, $sized);
        preg_match_all('/\$(\w+)/', $code, $used);
        $prologue = implode(array_map(fn (string $variable): string => "\$$variable = \$inputs['$variable'] ?? null; ", array_unique($used[1])));
        $statement = $table === 'builtins' ? "\$r = $code;" : $code;
        $source .= "function loop$number(int \$iterations, array \$inputs): mixed { $prologue\$r = null; for (\$i = 0; \$i < \$iterations; \$i++) { $statement } return \$r; }\n";
        foreach ($sized > 0 ? ['' => 8, ' (large)' => 8000] : ['' => 8] as $label => $size) $source .= "measure('$name$label', 'loop$number', $size);\n";
    }
    file_put_contents($script = getScratchPath("$table.php"), $source);
    file_put_contents($data = getScratchPath('data.txt'), str_repeat("a line of text\n", 100));
    $times = fn (array $command): array => array_column(array_map(fn (string $row): array => explode("\t", $row), explode("\n", trim(runProcess([...$command, $data])[1]))), 1, 0);
    [$php, $ours] = [$times([...JIT, $script]), $times(['java', '-jar', buildJar($script)])];
    $ratios = array_map(fn (string $name): float => max((float) $php[$name], 0.1) / max((float) $ours[$name], 0.1), array_combine(array_keys($php), array_keys($php)));
    asort($ratios);
    foreach ($ratios as $name => $ratio) printf("%-32s PHP %10.1f ns  phpjvm %10.1f ns  %6.2fx\n", $name, $php[$name], $ours[$name], $ratio);
    printf("%d of %d are under 0.7x; the median is %.2fx\n", count(array_filter($ratios, fn (float $ratio): bool => $ratio < 0.7)), count($ratios), array_values($ratios)[intdiv(count($ratios), 2)]);
}

function measureFibers(): void
{
    $script = __DIR__ . '/micro/fibers.php';
    echo 'PHP:    ', runProcess([...JIT, $script])[1], 'phpjvm: ', runProcess(['java', '-jar', buildJar($script)])[1];
}

function measureEvals(): void
{
    printf("20,000 evals finish under -Xmx64m in %.1f s\n", runProcess(['java', '-Xmx64m', '-jar', buildJar(__DIR__ . '/micro/evals.php')])[0]);
}

$parts = [
    'kernels' => fn (?string $only) => compareWorkloads('kernels', 1, $only),
    'libraries' => fn (?string $only) => compareWorkloads('libraries', 1, $only),
    'libraries-long' => fn (?string $only) => compareWorkloads('libraries', 5, $only),
    'startup' => fn () => measureStartup(),
    'compiling' => fn () => measureCompilation(),
    'memory' => fn () => measureMemory(),
    'defer' => fn () => measureDefer(),
    'fibers' => fn () => measureFibers(),
    'evals' => fn () => measureEvals(),
    'java' => fn () => print(runProcess(['java', '-jar', buildJar(__DIR__ . '/micro/java-calls.php')])[1]),
    'growth' => fn () => print(runProcess(['java', '-jar', buildJar(__DIR__ . '/micro/growth.php')])[1]),
    'builtins' => fn (?string $only) => runMicrobenchmarks('builtins', $only),
    'features' => fn (?string $only) => runMicrobenchmarks('features', $only),
];
foreach (array_slice($argv, 1) ?: array_keys($parts) as $argument) {
    [$part, $only] = explode(':', $argument, 2) + [1 => null];
    if (!isset($parts[$part])) {
        fwrite(STDERR, "There is no part $part. The parts are: " . implode(', ', array_keys($parts)) . "\n");
        exit(2);
    }
    echo "== $argument\n";
    $parts[$part]($only);
}
