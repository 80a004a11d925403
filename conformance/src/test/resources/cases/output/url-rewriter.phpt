--TEST--
Variables are added to the links and forms of permitted hosts
--FILE--
<?php
error_reporting(E_ALL & ~E_DEPRECATED);
ini_set('url_rewriter.tags', 'a=href,form=');
ini_set('url_rewriter.hosts', 'example.org');
session_id('abc');
session_start(['use_cookies' => 0, 'use_only_cookies' => 0, 'use_trans_sid' => 1]);
echo SID, "\n";
output_add_rewrite_var('a b', '<c>');
echo implode(',', ob_list_handlers()), "\n";
foreach (['/p', 'p?x=1#f', 'p?', '#f', 'http://example.org', '//EXAMPLE.org/p', 'http://example.com/', 'mailto:a@b'] as $url) echo "<a class=x href=\"$url\">\n";
echo "<form action='/p'><form action=\"http://example.com/\"><area href=p><A HREF='q'>\n";
ob_flush();
output_reset_rewrite_vars();
echo '<a href="p">';
session_destroy();
?>
--EXPECT--
PHPSESSID=abc
URL-Rewriter,URL-Rewriter
<a class=x href="/p?a%20b=%3Cc%3E&PHPSESSID=abc">
<a class=x href="p?x=1&a%20b=%3Cc%3E&PHPSESSID=abc#f">
<a class=x href="p?&a%20b=%3Cc%3E&PHPSESSID=abc">
<a class=x href="#f">
<a class=x href="http://example.org/?a%20b=%3Cc%3E">
<a class=x href="//EXAMPLE.org/p?a%20b=%3Cc%3E">
<a class=x href="http://example.com/">
<a class=x href="mailto:a@b">
<form action='/p'><input type="hidden" name="PHPSESSID" value="abc" /><input type="hidden" name="a b" value="&lt;c&gt;" /><form action="http://example.com/"><area href=p?PHPSESSID=abc><A HREF='q?a%20b=%3Cc%3E&PHPSESSID=abc'>
<a href="p?PHPSESSID=abc">
