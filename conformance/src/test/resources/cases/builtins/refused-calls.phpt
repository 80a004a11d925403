--TEST--
Calls that fail without a public constructor, a serialized form, a request body or a key
--FILE--
<?php
require __DIR__ . '/inspect.inc';
print_results(
    fn() => new Dom\NamespaceInfo(),
    fn() => new Dom\TokenList(),
    fn() => serialize(new DOMNode()),
    fn() => unserialize('O:7:"DOMNode":0:{}'),
    fn() => request_parse_body(),
    fn() => openssl_get_publickey('not a key'),
);
--EXPECT--
Error: Call to private Dom\NamespaceInfo::__construct() from global scope
Error: Call to private Dom\TokenList::__construct() from global scope
Exception: Serialization of 'DOMNode' is not allowed, unless serialization methods are implemented in a subclass
Exception: Unserialization of 'DOMNode' is not allowed, unless unserialization methods are implemented in a subclass
RequestParseBodyException: Request does not provide a content type
false
