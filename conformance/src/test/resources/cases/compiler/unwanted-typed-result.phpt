--TEST--
A result that the caller does not want dies early, whatever type the function declares
--FILE--
<?php
class D {
    function __construct(public $name) {}
    function __destruct() { echo "end of $this->name\n"; }
    function object($other): D { return new D('result'); }
    function list($other): array { return [new D('element')]; }
    function run() {
        $this->object(new D('argument'));
        $this->list(new D('argument'));
    }
}
function made($other): D { return new D('made'); }
(new D('receiver'))->run();
made(new D('argument'));
--EXPECT--
end of result
end of argument
end of element
end of argument
end of receiver
end of made
end of argument
