--TEST--
Types propagate through a long chain of backward gotos
--FILE--
<?php
$body = "";
for ($i = 1; $i <= 200; $i++) $body .= "label$i: \$v$i = \$v" . ($i + 1) . " + ($i === 100 ? 0.5 : 1); goto label" . ($i - 1) . ";";
eval("function run_chain() { foreach ([1, 2] as \$v201) { goto label200; $body label0: var_dump(\$v1, \$v101); } }");
run_chain();
--EXPECT--
float(200.5)
int(101)
float(201.5)
int(102)
