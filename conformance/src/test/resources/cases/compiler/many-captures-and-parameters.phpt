--TEST--
Closures and func_get_args() with more operands than one instruction takes
--FILE--
<?php
class Noisy { function __destruct() { echo "freed\n"; } }
$names = array_map(fn($i) => "\$v$i", range(0, 199));
$list = implode(", ", $names);
eval("function capture($list) {
    \$total = 0;
    \$add = function () use ($list, &\$total) { \$total += \$v1 + \$v199; };
    \$add();
    \$v198 = -1;
    echo \$total, ' ', count((fn() => [$list])()), ' ', func_get_args()[198], \"\\n\";
    return \$add;
}");
$add = capture(new Noisy, ...range(1, 199));
echo "returned\n";
unset($add);
echo "end\n";
--EXPECT--
200 200 -1
returned
freed
end
