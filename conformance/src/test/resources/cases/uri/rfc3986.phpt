--TEST--
Uri\Rfc3986\Uri parses, normalizes, resolves and modifies references
--FILE--
<?php
use Uri\Rfc3986\Uri;

$uri = new Uri('HTTP://u%61:p%61@Ex%41%2f.COM:080/a/./b/../%7e%2f?q%2a#%66');
foreach (['Scheme', 'UserInfo', 'Username', 'Password', 'Host', 'Path', 'Query', 'Fragment'] as $component) echo $uri->{"get$component"}(), ' ', $uri->{"getRaw$component"}(), "\n";
var_dump($uri->getPort(), $uri->equals($uri->withFragment(null)), $uri->equals($uri->withFragment(null), \Uri\UriComparisonMode::IncludeFragment));
echo serialize(unserialize(serialize(clone $uri))), "\n";
var_dump(new Uri('//[2001:DB8::1]:1'));
foreach (['//h:', '//[::ffff:1.2.3.4]', '../a/../../b', './a:b', 'a/b/../..', '/%2E%2e/a', '1:a', 'a b', '//h:x', '//[g]', '%4', '//a@b@c'] as $text) echo $text, ' => ', Uri::parse($text)?->toString() ?? 'invalid', "\n";
$base = new Uri('http://a/b/c/d;p?q');
foreach (['g:h', 'g', '/g', '//g', '?y', '#s', '', '.', '../..', '../../../g', 'g/../h', 'g;x=1/./y'] as $reference) echo $base->resolve($reference)->toRawString(), "\n";
foreach ([['Scheme', null], ['Scheme', '1'], ['UserInfo', 'a:b'], ['Host', null], ['Host', '::1'], ['Port', 8], ['Port', -1], ['Path', 'a'], ['Query', null], ['Fragment', '#']] as [$component, $value]) {
    try {
        echo $base->{"with$component"}($value)->toRawString(), "\n";
    } catch (\Uri\InvalidUriException $e) {
        echo $e->getMessage(), "\n";
    }
}
?>
--EXPECT--
http HTTP
ua:pa u%61:p%61
ua u%61
pa p%61
exa%2F.com Ex%41%2f.COM
/a/~%2F /a/./b/../%7e%2f
q%2A q%2a
f %66
int(80)
bool(true)
bool(false)
O:15:"Uri\Rfc3986\Uri":2:{i:0;a:1:{s:3:"uri";s:58:"HTTP://u%61:p%61@Ex%41%2f.COM:080/a/./b/../%7e%2f?q%2a#%66";}i:1;a:0:{}}
object(Uri\Rfc3986\Uri)#2 (8) {
  ["scheme"]=>
  NULL
  ["username"]=>
  NULL
  ["password"]=>
  NULL
  ["host"]=>
  string(13) "[2001:DB8::1]"
  ["port"]=>
  int(1)
  ["path"]=>
  string(0) ""
  ["query"]=>
  NULL
  ["fragment"]=>
  NULL
}
//h: => //h:
//[::ffff:1.2.3.4] => //[0000:0000:0000:0000:0000:ffff:0102:0304]
../a/../../b => ../../b
./a:b => ./a:b
a/b/../.. => 
/%2E%2e/a => /a
1:a => invalid
a b => invalid
//h:x => invalid
//[g] => invalid
%4 => invalid
//a@b@c => invalid
g:h
http://a/b/c/g
http://a/g
http://g
http://a/b/c/d;p?y
http://a/b/c/d;p?q#s
http://a/b/c/d;p?q
http://a/b/c/
http://a/
http://a/g
http://a/b/c/h
http://a/b/c/g;x=1/y
//a/b/c/d;p?q
The specified scheme is malformed
http://a:b@a/b/c/d;p?q
http:/b/c/d;p?q
The specified host is malformed
http://a:8/b/c/d;p?q
The specified port is malformed
The specified path is malformed
http://a/b/c/d;p
The specified fragment is malformed
