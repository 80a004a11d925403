--TEST--
A generator that is split into several methods releases its variables and temporaries
--FILE--
<?php
class Noisy {
    function __construct(private string $name) {}
    function __destruct() { echo "$this->name freed\n"; }
}
$body = "";
for ($i = 0; $i < 300; $i++) $body .= "\$pair = [\$i++ === 250 ? new Noisy('temporary $i') : null, yield $i];";
eval("function generate(\$variable, \$i = 0) { $body }");
$generator = generate(new Noisy("variable"));
while ($generator->current() < 250) $generator->next();
unset($generator);
echo "end\n";
--EXPECT--
variable freed
temporary 250 freed
end
