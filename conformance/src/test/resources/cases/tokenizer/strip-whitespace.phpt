--TEST--
php_strip_whitespace() drops comments and joins whitespace
--FILE--
<?php
file_put_contents($file = __DIR__ . '/stripped.tmp', "html\n<?php\n/** doc */\nfunction  f( /* a */ \$a ) { // b\n  return <<<X\n  text \$a\n  X . ' 1  2';\n}\necho <<<'Y'\nY;\n# c\necho 1 ?>\n tail");
echo php_strip_whitespace($file);
unlink($file);
--EXPECT--
html
<?php
 function f( $a ) { return <<<X
  text $a
  X
. ' 1  2'; } echo <<<'Y'
Y;
echo 1 ?>
 tail
