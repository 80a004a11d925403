--TEST--
Reflection of functions, methods, parameters, types, properties and generators
--FILE--
<?php
require __DIR__ . '/inspect.inc';
interface Sized { function measure(); }
abstract class Box implements Sized
{
    const DEPTH = 3;
    /** The width. */
    public private(set) int $width = 1;
    protected static $registry;
    final public string $label { get => 'label'; }
    abstract protected array $items { get; }
    function __construct(private readonly ?Box $parent = null, array &$log = [], int|float $depth = self::DEPTH, ?callable $callback = null, Countable&Traversable ...$rest) {}
    function __destruct() {}
    final function measure() { return function () { yield 1; }; }
    abstract protected static function create(): static;
}
class Point { public int $x; public $y = 2; function walk() { yield from (function () { yield 1; })(); } }
/** Counts. */
#[Deprecated]
function &count_calls(int $step = 1, ...$rest): iterable { static $calls = 5; yield $calls; }
$factor = 2;
foreach (['count_calls', 'strlen', fn ($value) => $value * $factor, new Point()->walk(...)] as $function) {
    $reflection = new ReflectionFunction($function);
    print_getters($reflection, 'isAnonymous inNamespace isClosure isDeprecated isInternal isUserDefined isGenerator isVariadic isStatic getClosureThis
        getClosureScopeClass getClosureCalledClass getClosureUsedVariables getDocComment getStartLine getEndLine getExtension getExtensionName
        getNamespaceName getNumberOfParameters getNumberOfRequiredParameters getParameters getStaticVariables returnsReference hasReturnType
        getReturnType getAttributes');
}
print_getters(new ReflectionFunction('trim'), 'getName getShortName getFileName isDisabled');
print_getters(new ReflectionMethod(ArrayObject::class, 'count'), 'hasReturnType hasTentativeReturnType getTentativeReturnType');
foreach (['__construct', '__destruct', 'measure', 'create'] as $name) {
    print_getters($method = new ReflectionMethod(Box::class, $name), 'isPublic isPrivate isProtected isAbstract isFinal isConstructor isDestructor
        getModifiers getDeclaringClass getPrototype hasPrototype');
}
foreach (range(0, 4) as $position) {
    print_getters($parameter = new ReflectionParameter([Box::class, '__construct'], $position), '__toString getName isPassedByReference canBePassedByValue
        getDeclaringFunction getDeclaringClass hasType getType allowsNull getPosition isOptional isDefaultValueAvailable getDefaultValue
        isDefaultValueConstant getDefaultValueConstantName isVariadic isPromoted getAttributes');
    $type = $parameter->getType();
    print_getters($type, $type instanceof ReflectionUnionType || $type instanceof ReflectionIntersectionType ? 'allowsNull getTypes' : 'allowsNull __toString');
}
print_getters(new ReflectionParameter([Box::class, '__construct'], 'parent'), 'getClass isArray isCallable');
foreach (['width', 'registry', 'label', 'items', 'parent'] as $name) {
    print_getters($property = new ReflectionProperty(Box::class, $name), 'getMangledName isPublic isPrivate isProtected isPrivateSet isProtectedSet isStatic
        isReadOnly isDefault isDynamic isAbstract isVirtual isPromoted getModifiers getDeclaringClass getDocComment hasType hasDefaultValue hasHooks isFinal');
    print_results(fn () => [$property->hasHook(PropertyHookType::Get), $property->getHook(PropertyHookType::Get), $property->getHook(PropertyHookType::Set)]);
}
[$x, $y] = new ReflectionClass(Point::class)->getProperties();
$ghost = new ReflectionClass(Point::class)->newLazyGhost(function () { echo 'initializing '; });
print_results(
    fn () => [$method->setAccessible(true), $property->setAccessible(true), $y->getDefaultValue(), $x->isInitialized(new Point), $y->isInitialized(new Point)],
    fn () => [$x->isLazy($ghost), $x->setRawValueWithoutLazyInitialization($ghost, 7), $x->isLazy($ghost), $y->skipLazyInitialization($ghost), $ghost->x, $ghost->y],
    fn () => $type instanceof ReflectionType ? clone $type : null,
    fn () => $reflection instanceof ReflectionFunctionAbstract ? clone $reflection : null,
);
$generator = new Point()->walk();
$generator->current();
$reflection = new ReflectionGenerator($generator);
print_getters($reflection, 'getFunction getThis isClosed');
print_results(fn () => [$reflection->getExecutingFile() === __FILE__, $reflection->getExecutingGenerator() === $generator]);
$generator->next();
print_getters($reflection, 'isClosed getThis');
--EXPECT--
isAnonymous=false; inNamespace=false; isClosure=false; isDeprecated=true; isInternal=false; isUserDefined=true; isGenerator=true; isVariadic=true; isStatic=false; getClosureThis=NULL; getClosureScopeClass=NULL; getClosureCalledClass=NULL; getClosureUsedVariables=[]; getDocComment="/** Counts. */"; getStartLine=20; getEndLine=20; getExtension=NULL; getExtensionName=false; getNamespaceName=""; getNumberOfParameters=2; getNumberOfRequiredParameters=0; getParameters=[ReflectionParameter(step), ReflectionParameter(rest)]; getStaticVariables=["calls" => 5]; returnsReference=true; hasReturnType=true; getReturnType=ReflectionNamedType(iterable); getAttributes=[ReflectionAttribute(Deprecated)]; end
isAnonymous=false; inNamespace=false; isClosure=false; isDeprecated=false; isInternal=true; isUserDefined=false; isGenerator=false; isVariadic=false; isStatic=false; getClosureThis=NULL; getClosureScopeClass=NULL; getClosureCalledClass=NULL; getClosureUsedVariables=[]; getDocComment=false; getStartLine=false; getEndLine=false; getExtension=ReflectionExtension(Core); getExtensionName="Core"; getNamespaceName=""; getNumberOfParameters=1; getNumberOfRequiredParameters=1; getParameters=[ReflectionParameter(string)]; getStaticVariables=[]; returnsReference=false; hasReturnType=true; getReturnType=ReflectionNamedType(int); getAttributes=[]; end
isAnonymous=true; inNamespace=false; isClosure=true; isDeprecated=false; isInternal=false; isUserDefined=true; isGenerator=false; isVariadic=false; isStatic=false; getClosureThis=NULL; getClosureScopeClass=NULL; getClosureCalledClass=NULL; getClosureUsedVariables=["factor" => 2]; getDocComment=false; getStartLine=22; getEndLine=22; getExtension=NULL; getExtensionName=false; getNamespaceName=""; getNumberOfParameters=1; getNumberOfRequiredParameters=1; getParameters=[ReflectionParameter(value)]; getStaticVariables=["factor" => 2]; returnsReference=false; hasReturnType=false; getReturnType=NULL; getAttributes=[]; end
isAnonymous=false; inNamespace=false; isClosure=true; isDeprecated=false; isInternal=false; isUserDefined=true; isGenerator=true; isVariadic=false; isStatic=false; getClosureThis=Point; getClosureScopeClass=ReflectionClass(Point); getClosureCalledClass=ReflectionClass(Point); getClosureUsedVariables=[]; getDocComment=false; getStartLine=17; getEndLine=17; getExtension=NULL; getExtensionName=false; getNamespaceName=""; getNumberOfParameters=0; getNumberOfRequiredParameters=0; getParameters=[]; getStaticVariables=[]; returnsReference=false; hasReturnType=false; getReturnType=NULL; getAttributes=[]; end
getName="trim"; getShortName="trim"; getFileName=false; isDisabled=[Method ReflectionFunction::isDisabled() is deprecated since 8.0, as ReflectionFunction can no longer be constructed for disabled functions] false; end
hasReturnType=false; hasTentativeReturnType=true; getTentativeReturnType=ReflectionNamedType(int); end
isPublic=true; isPrivate=false; isProtected=false; isAbstract=false; isFinal=false; isConstructor=true; isDestructor=false; getModifiers=1; getDeclaringClass=ReflectionClass(Box); getPrototype=ReflectionException: Method Box::__construct does not have a prototype; hasPrototype=false; end
isPublic=true; isPrivate=false; isProtected=false; isAbstract=false; isFinal=false; isConstructor=false; isDestructor=true; getModifiers=1; getDeclaringClass=ReflectionClass(Box); getPrototype=ReflectionException: Method Box::__destruct does not have a prototype; hasPrototype=false; end
isPublic=true; isPrivate=false; isProtected=false; isAbstract=false; isFinal=true; isConstructor=false; isDestructor=false; getModifiers=33; getDeclaringClass=ReflectionClass(Box); getPrototype=ReflectionMethod(measure); hasPrototype=true; end
isPublic=false; isPrivate=false; isProtected=true; isAbstract=true; isFinal=false; isConstructor=false; isDestructor=false; getModifiers=82; getDeclaringClass=ReflectionClass(Box); getPrototype=ReflectionException: Method Box::create does not have a prototype; hasPrototype=false; end
__toString="Parameter #0 [ <optional> ?Box $parent = NULL ]"; getName="parent"; isPassedByReference=false; canBePassedByValue=true; getDeclaringFunction=ReflectionMethod(__construct); getDeclaringClass=ReflectionClass(Box); hasType=true; getType=ReflectionNamedType(?Box); allowsNull=true; getPosition=0; isOptional=true; isDefaultValueAvailable=true; getDefaultValue=NULL; isDefaultValueConstant=false; getDefaultValueConstantName=NULL; isVariadic=false; isPromoted=true; getAttributes=[]; end
allowsNull=true; __toString="?Box"; end
__toString="Parameter #1 [ <optional> array &$log = [] ]"; getName="log"; isPassedByReference=true; canBePassedByValue=false; getDeclaringFunction=ReflectionMethod(__construct); getDeclaringClass=ReflectionClass(Box); hasType=true; getType=ReflectionNamedType(array); allowsNull=false; getPosition=1; isOptional=true; isDefaultValueAvailable=true; getDefaultValue=[]; isDefaultValueConstant=false; getDefaultValueConstantName=NULL; isVariadic=false; isPromoted=false; getAttributes=[]; end
allowsNull=false; __toString="array"; end
__toString="Parameter #2 [ <optional> int|float $depth = self::DEPTH ]"; getName="depth"; isPassedByReference=false; canBePassedByValue=true; getDeclaringFunction=ReflectionMethod(__construct); getDeclaringClass=ReflectionClass(Box); hasType=true; getType=ReflectionUnionType(int|float); allowsNull=false; getPosition=2; isOptional=true; isDefaultValueAvailable=true; getDefaultValue=3; isDefaultValueConstant=true; getDefaultValueConstantName="self::DEPTH"; isVariadic=false; isPromoted=false; getAttributes=[]; end
allowsNull=false; getTypes=[ReflectionNamedType(int), ReflectionNamedType(float)]; end
__toString="Parameter #3 [ <optional> ?callable $callback = NULL ]"; getName="callback"; isPassedByReference=false; canBePassedByValue=true; getDeclaringFunction=ReflectionMethod(__construct); getDeclaringClass=ReflectionClass(Box); hasType=true; getType=ReflectionNamedType(?callable); allowsNull=true; getPosition=3; isOptional=true; isDefaultValueAvailable=true; getDefaultValue=NULL; isDefaultValueConstant=false; getDefaultValueConstantName=NULL; isVariadic=false; isPromoted=false; getAttributes=[]; end
allowsNull=true; __toString="?callable"; end
__toString="Parameter #4 [ <optional> Countable&Traversable ...$rest ]"; getName="rest"; isPassedByReference=false; canBePassedByValue=true; getDeclaringFunction=ReflectionMethod(__construct); getDeclaringClass=ReflectionClass(Box); hasType=true; getType=ReflectionIntersectionType(Countable&Traversable); allowsNull=false; getPosition=4; isOptional=true; isDefaultValueAvailable=false; getDefaultValue=ReflectionException: Internal error: Failed to retrieve the default value; isDefaultValueConstant=ReflectionException: Internal error: Failed to retrieve the default value; getDefaultValueConstantName=ReflectionException: Internal error: Failed to retrieve the default value; isVariadic=true; isPromoted=false; getAttributes=[]; end
allowsNull=false; getTypes=[ReflectionNamedType(Countable), ReflectionNamedType(Traversable)]; end
getClass=[Method ReflectionParameter::getClass() is deprecated since 8.0, use ReflectionParameter::getType() instead] ReflectionClass(Box); isArray=[Method ReflectionParameter::isArray() is deprecated since 8.0, use ReflectionParameter::getType() instead] false; isCallable=[Method ReflectionParameter::isCallable() is deprecated since 8.0, use ReflectionParameter::getType() instead] false; end
getMangledName="width"; isPublic=true; isPrivate=false; isProtected=false; isPrivateSet=true; isProtectedSet=false; isStatic=false; isReadOnly=false; isDefault=true; isDynamic=false; isAbstract=false; isVirtual=false; isPromoted=false; getModifiers=4129; getDeclaringClass=ReflectionClass(Box); getDocComment="/** The width. */"; hasType=true; hasDefaultValue=true; hasHooks=false; isFinal=true; end
[false, NULL, NULL]
getMangledName="\000*\000registry"; isPublic=false; isPrivate=false; isProtected=true; isPrivateSet=false; isProtectedSet=false; isStatic=true; isReadOnly=false; isDefault=true; isDynamic=false; isAbstract=false; isVirtual=false; isPromoted=false; getModifiers=18; getDeclaringClass=ReflectionClass(Box); getDocComment=false; hasType=false; hasDefaultValue=true; hasHooks=false; isFinal=false; end
[false, NULL, NULL]
getMangledName="label"; isPublic=true; isPrivate=false; isProtected=false; isPrivateSet=false; isProtectedSet=false; isStatic=false; isReadOnly=false; isDefault=true; isDynamic=false; isAbstract=false; isVirtual=true; isPromoted=false; getModifiers=545; getDeclaringClass=ReflectionClass(Box); getDocComment=false; hasType=true; hasDefaultValue=false; hasHooks=true; isFinal=true; end
[true, ReflectionMethod($label::get), NULL]
getMangledName="\000*\000items"; isPublic=false; isPrivate=false; isProtected=true; isPrivateSet=false; isProtectedSet=false; isStatic=false; isReadOnly=false; isDefault=true; isDynamic=false; isAbstract=true; isVirtual=true; isPromoted=false; getModifiers=578; getDeclaringClass=ReflectionClass(Box); getDocComment=false; hasType=true; hasDefaultValue=false; hasHooks=true; isFinal=false; end
[true, ReflectionMethod($items::get), NULL]
getMangledName="\000Box\000parent"; isPublic=false; isPrivate=true; isProtected=false; isPrivateSet=false; isProtectedSet=false; isStatic=false; isReadOnly=true; isDefault=true; isDynamic=false; isAbstract=false; isVirtual=false; isPromoted=true; getModifiers=132; getDeclaringClass=ReflectionClass(Box); getDocComment=false; hasType=true; hasDefaultValue=false; hasHooks=false; isFinal=false; end
[false, NULL, NULL]
[Method ReflectionMethod::setAccessible() is deprecated since 8.5, as it has no effect since PHP 8.1] [Method ReflectionProperty::setAccessible() is deprecated since 8.5, as it has no effect since PHP 8.1] [NULL, NULL, 2, false, true]
[true, NULL, false, NULL, 7, 2]
Error: Trying to clone an uncloneable object of class ReflectionIntersectionType
Error: Trying to clone an uncloneable object of class ReflectionFunction
getFunction=ReflectionMethod(walk); getThis=Point; isClosed=false; end
[true, false]
isClosed=true; getThis=ReflectionException: Cannot fetch information from a closed Generator; end
