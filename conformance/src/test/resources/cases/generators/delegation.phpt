--TEST--
Delegating generators are shared, traced, and stepped in constant time however deep
--FILE--
<?php
function count3() { yield 1; yield 2; yield 3; return 'end'; }
function via($inner) { echo '(', yield from $inner, ')'; }
$shared = count3(); $left = via($shared); $right = via($shared);
echo $left->current(); $shared->next(); echo $right->current(); $right->next(); echo $left->current();
$shared->next(); echo $left->current(); $left->send('unseen'); $right->next(); echo "\n";
try { via($shared)->current(); } catch (Error $e) { echo $e->getMessage(), "\n"; }
function failing() { yield 1; throw new Exception; }
try { foreach (via(via(failing())) as $unused); } catch (Exception $e) { echo $e->getTraceAsString(), "\n"; }
$inner = failing(); $outer = via($inner); $outer->current();
try { $inner->next(); } catch (Exception) {}
try { $outer->current(); } catch (ClosedGeneratorException $e) { echo $e->getMessage(), ' ', $e->getLine(), "\n"; }
function deep($n) { if ($n) yield from deep($n - 1); yield $n; }
$sum = 0;
foreach (deep(30000) as $n) $sum += $n;
echo $sum, "\n";
--EXPECTF--
(1(233end)end)
(Generator passed to yield from was aborted without proper return and is unable to continue
((#0 %s(3): failing()
#1 %s(3): via()
#2 %s(9): via()
#3 {main}
(Generator yielded from aborted, no return value available 3
450015000
