--TEST--
Each component of a URI can be replaced and read
--FILE--
<?php
require __DIR__ . '/inspect.inc';
$uri = new Uri\Rfc3986\Uri('a://b')->withScheme('HTTP')->withUserInfo('%75ser:p%61ss')->withHost('EX%61mple.test')->withPort(8)->withPath('/a/../%62')->withQuery('%71=1')->withFragment('%66');
print_getters($uri, 'getScheme getUserInfo getUsername getPassword getHost getPath getQuery getFragment');
print_getters($uri, 'getRawScheme getRawUserInfo getRawUsername getRawPassword getRawHost getRawPath getRawQuery getRawFragment');
$url = new Uri\WhatWg\Url('http://b')->withScheme('WSS')->withUsername('a b')->withPassword('c:d')->withHost('É.test')->withPort(443)->withPath('/a/../b c')->withQuery('q=é')->withFragment('f g');
print_getters($url, 'getScheme getUsername getPassword getAsciiHost getPort getPath getQuery getFragment');
--EXPECT--
getScheme="http"; getUserInfo="user:pass"; getUsername="user"; getPassword="pass"; getHost="example.test"; getPath="/b"; getQuery="q=1"; getFragment="f"; end
getRawScheme="HTTP"; getRawUserInfo="%75ser:p%61ss"; getRawUsername="%75ser"; getRawPassword="p%61ss"; getRawHost="EX%61mple.test"; getRawPath="/a/../%62"; getRawQuery="%71=1"; getRawFragment="%66"; end
getScheme="wss"; getUsername="a%20b"; getPassword="c%3Ad"; getAsciiHost="xn--9ca.test"; getPort=NULL; getPath="/b%20c"; getQuery="q=%C3%A9"; getFragment="f%20g"; end
