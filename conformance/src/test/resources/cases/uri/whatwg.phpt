--TEST--
Uri\WhatWg\Url parses and modifies URLs as browsers do
--FILE--
<?php
use Uri\WhatWg\{InvalidUrlException, Url, UrlValidationError, UrlValidationErrorType};

$base = new Url('http://u:p@h:1/a/b?q#f');
foreach ([
    " http://a/b c\t?d'e#f`g", 'http:c', 'https:/\\a\\b', '//u:p@a@h:80/%zz', 'http://0x7f.1./', 'http://1.2.3.4.5', 'http://256.256', 'http://[0:0:1::1.2.3.4]',
    'http://[1::2::3]', 'http://a b/', 'x://a b/', 'http://faß.ExAmPlé。com/', 'http://xn--a/', 'http://😀.com', 'http://h:99999', 'http://u@/', 'file:c|/a/../..',
    'file://localhost/a', 'x:/..//a', 'mailto:a@b', '../%2E/c', '?', '#',
] as $text) {
    $url = Url::parse($text, $base, $errors);
    echo $url ? $url->toAsciiString() . ' ' . $url->toUnicodeString() . ' ' . $url->getUnicodeHost() : 'invalid', ' ', $url ? count($errors) > 0 : ($errors[0] ?? null)?->type->name, "\n";
}
foreach ([['Scheme', 'x'], ['Scheme', 'WSS:'], ['Username', 'a:@'], ['Password', null], ['Host', null], ['Host', 'a:2'], ['Host', 'a/b'], ['Port', 80], ['Path', 'a?b'], ['Query', '?#'], ['Fragment', '']] as [$component, $value]) {
    try {
        echo $base->{"with$component"}($value)->toAsciiString(), "\n";
    } catch (InvalidUrlException $e) {
        echo $e->getMessage(), ' ', count($e->errors), "\n";
    }
}
foreach (['Scheme', 'Username', 'Password', 'AsciiHost', 'Port', 'Path', 'Query', 'Fragment'] as $component) echo $base->{"get$component"}(), ' ';
echo json_encode($base->__debugInfo()), "\n";
var_dump(unserialize(serialize($base))->equals($base->resolve('#other')));
echo new InvalidUrlException('message', [new UrlValidationError('x', UrlValidationErrorType::HostMissing, true)])->errors[0]->context;
?>
--EXPECT--
http://a/b%20c?d%27e#f%60g http://a/b%20c?d%27e#f%60g a 1
http://u:p@h:1/a/c http://u:p@h:1/a/c h 1
https://a/b https://a/b a 1
http://u:p%40a@h/%zz http://u:p%40a@h/%zz h 1
http://127.0.0.1/ http://127.0.0.1/ 127.0.0.1 1
invalid Ipv4TooManyParts
invalid Ipv4OutOfRangePart
http://[0:0:1::102:304]/ http://[0:0:1::102:304]/ [0:0:1::102:304] 
invalid Ipv6MultipleCompression
invalid DomainInvalidCodePoint
invalid HostInvalidCodePoint
http://xn--fa-hia.xn--exampl-gva.com/ http://faß.examplé.com/ faß.examplé.com 
invalid 
http://xn--e28h.com/ http://😀.com/ 😀.com 
invalid PortOutOfRange
invalid HostMissing
file:///c:/ file:///c:/  1
file:///a file:///a  
x:/.//a x:/.//a  
mailto:a@b mailto:a@b  
http://u:p@h:1/c http://u:p@h:1/c h 
http://u:p@h:1/a/b? http://u:p@h:1/a/b? h 
http://u:p@h:1/a/b?q# http://u:p@h:1/a/b?q# h 
http://u:p@h:1/a/b?q#f
wss://u:p@h:1/a/b?q#f
http://a%3A%40:p@h:1/a/b?q#f
http://u@h:1/a/b?q#f
The specified host is malformed (HostMissing) 1
The specified host is malformed 0
http://u:p@a:1/a/b?q#f
http://u:p@h/a/b?q#f
http://u:p@h:1/a%3Fb?q#f
http://u:p@h:1/a/b?%23#f
http://u:p@h:1/a/b?q
http u p h 1 /a/b q f {"scheme":"http","username":"u","password":"p","host":"h","port":1,"path":"\/a\/b","query":"q","fragment":"f"}
bool(true)
x
