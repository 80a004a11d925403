--TEST--
DEBUG_BACKTRACE_PROVIDE_OBJECT with DEBUG_BACKTRACE_IGNORE_ARGS, and a limit
--FILE--
<?php
function show(array $trace): void {
    foreach ($trace as $frame) {
        echo $frame["class"] ?? "", $frame["type"] ?? "", preg_replace("/:.*/", "}", $frame["function"]), " ",
            isset($frame["object"]) ? get_class($frame["object"]) : "-", " ", json_encode($frame["args"] ?? null), "\n";
    }
    echo "\n";
}
trait Tracing { function trace($limit) { show(debug_backtrace(DEBUG_BACKTRACE_IGNORE_ARGS | DEBUG_BACKTRACE_PROVIDE_OBJECT, $limit)); } }
class Template {
    use Tracing { trace as aliased; }
    function render() { helper(fn() => $this->aliased(0), "extra"); $this->trace(1); }
}
class Page extends Template {}
function helper($callback) { $callback(); }
new Page()->render();
--EXPECT--
Template->aliased Page null
Template->{closure} Page null
helper - null
Template->render Page null

Template->trace Page null

