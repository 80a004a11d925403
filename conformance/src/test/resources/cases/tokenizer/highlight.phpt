--TEST--
highlight_string() and highlight_file() color each kind of token
--FILE--
<?php
$source = "a<b>&\"'\t\n<?php // c\n\$a = \"x \$b[0] \${c}\" . 'y' . __LINE__ . 1.5 . A\\B; echo <<<X\n a\n X;\n`ls` ?>\nz<?= f(";
var_dump(highlight_string($source));
ini_set('highlight.keyword', 'red');
$file = tempnam(sys_get_temp_dir(), 'highlight');
file_put_contents($file, '<?php if');
echo highlight_file($file, true), "\n";
var_dump(show_source($file), unlink($file), @highlight_file($file), @highlight_file('data:,a'));
?>
--EXPECT--
<pre><code style="color: #000000">a&lt;b&gt;&amp;"'    
<span style="color: #0000BB">&lt;?php </span><span style="color: #FF8000">// c
</span><span style="color: #0000BB">$a </span><span style="color: #007700">= </span><span style="color: #DD0000">"x </span><span style="color: #0000BB">$b</span><span style="color: #007700">[</span><span style="color: #0000BB">0</span><span style="color: #007700">]</span><span style="color: #DD0000"> </span><span style="color: #007700">${</span><span style="color: #0000BB">c</span><span style="color: #007700">}</span><span style="color: #DD0000">" </span><span style="color: #007700">. </span><span style="color: #DD0000">'y' </span><span style="color: #007700">. </span><span style="color: #0000BB">__LINE__ </span><span style="color: #007700">. </span><span style="color: #0000BB">1.5 </span><span style="color: #007700">. </span><span style="color: #0000BB">A\B</span><span style="color: #007700">; echo &lt;&lt;&lt;X
</span><span style="color: #DD0000"> a
</span><span style="color: #007700"> X;
`</span><span style="color: #DD0000">ls</span><span style="color: #007700">` </span><span style="color: #0000BB">?&gt;
</span>z<span style="color: #0000BB">&lt;?= f</span><span style="color: #007700">(</span></code></pre>bool(true)
<pre><code style="color: #000000"><span style="color: #0000BB">&lt;?php </span><span style="color: red">if</span></code></pre>
<pre><code style="color: #000000"><span style="color: #0000BB">&lt;?php </span><span style="color: red">if</span></code></pre>bool(true)
bool(true)
bool(false)
bool(false)
