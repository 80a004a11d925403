--TEST--
ReflectionClass, ReflectionEnum, constants, attributes and extensions
--FILE--
<?php
require __DIR__ . '/inspect.inc';
eval(<<<'PHP'
namespace App;
#[\Attribute(\Attribute::TARGET_ALL | \Attribute::IS_REPEATABLE)]
class Tag { function __construct(public string $label, public int $weight = 0) {} }
interface Shape extends \Countable {}
trait Named { function name() {} }
abstract class Base implements Shape { static $count = 1; }
/** A square. */
#[Tag('a', weight: 2), Tag('b')]
final class Square extends Base {
    use Named { name as label; }
    /** Sides. */ #[Tag('c')] final protected const int SIDES = 4;
    #[\Deprecated] const OLD = self::SIDES + 1;
    public int $size = 1;
    function __construct() { $this->size = 2; }
    function count(): int { return 0; }
}
enum Level: int { case Low = 1; const DEFAULT = self::Low; }
enum Flag { case On; }
const LIMIT = 10;
PHP);
foreach ([App\Square::class, App\Base::class, App\Shape::class, App\Named::class, App\Level::class, Generator::class] as $name) {
    print_getters(new ReflectionClass($name), 'isInternal isUserDefined isAnonymous isInstantiable isCloneable getStartLine getEndLine getDocComment
        getConstructor getProperties getConstants getReflectionConstants getInterfaces getInterfaceNames isInterface getTraits getTraitNames
        getTraitAliases isTrait isEnum isAbstract isFinal isReadOnly getModifiers getParentClass isIterable isIterateable getExtension
        getExtensionName inNamespace getNamespaceName getShortName newInstanceWithoutConstructor');
}
$class = new ReflectionClass(App\Square::class);
foreach (explode(' ', 'hasMethod getMethod hasProperty hasConstant getConstant getReflectionConstant getStaticPropertyValue') as $method) {
    print_results(fn () => [$method, ...array_map(fn ($name) => format_result(fn () => $class->$method($name)), ['count', 'SIDES'])]);
}
print_results(
    fn () => [$class->isInstance(new App\Square), $class->isSubclassOf(App\Base::class), $class->implementsInterface('Countable'), new ReflectionClass('Closure')->getFileName()],
    fn () => $class->implementsInterface(App\Base::class),
    fn () => Reflection::getModifierNames(ReflectionMethod::IS_ABSTRACT | ReflectionMethod::IS_PROTECTED | ReflectionMethod::IS_STATIC),
    function () use ($class) {
        $square = $class->newInstanceWithoutConstructor();
        $class->resetAsLazyProxy($square, function () { echo 'initializing '; return new App\Square; });
        return $square->size;
    },
);
foreach (['SIDES', 'OLD'] as $name) {
    print_getters(new ReflectionClassConstant(App\Square::class, $name), '__toString getName getValue isPublic isPrivate isProtected isFinal getModifiers
        getDeclaringClass getDocComment getAttributes isEnumCase isDeprecated hasType getType');
}
foreach ($class->getAttributes() as $attribute) {
    print_getters($attribute, 'getName getTarget isRepeated getArguments newInstance __toString');
}
print_results(fn () => $attribute instanceof ReflectionAttribute ? clone $attribute : null);
foreach ([App\Level::class, App\Flag::class] as $name) {
    print_getters($enum = new ReflectionEnum($name), 'getCases isBacked');
    print_results(fn () => [$enum->hasCase('Low'), $enum->hasCase('DEFAULT')]);
}
print_getters(new ReflectionEnumBackedCase(App\Level::class, 'Low'), 'getBackingValue getEnum getValue');
print_results(fn () => new ReflectionEnumUnitCase(App\Level::class, 'DEFAULT'), fn () => new ReflectionEnumBackedCase(App\Flag::class, 'On'));
foreach (['App\LIMIT', 'JSON_HEX_TAG', 'E_STRICT'] as $name) {
    print_getters($constant = new ReflectionConstant($name), 'getName getNamespaceName getShortName getValue isDeprecated getExtension getExtensionName');
    print_results(fn () => is_string($constant->getFileName()));
}
$extension = new ReflectionExtension('CTYPE');
print_getters($extension, 'getName getFunctions getConstants getClasses getClassNames isPersistent isTemporary');
print_results(fn () => [$extension->getVersion() === PHP_VERSION, new ReflectionExtension('hash')->getClassNames()], fn () => new ReflectionExtension('missing'));
--EXPECT--
isInternal=false; isUserDefined=true; isAnonymous=false; isInstantiable=true; isCloneable=true; getStartLine=9; getEndLine=16; getDocComment="/** A square. */"; getConstructor=ReflectionMethod(__construct); getProperties=[ReflectionProperty(size), ReflectionProperty(count)]; getConstants=["SIDES" => 4, "OLD" => 5]; getReflectionConstants=[ReflectionClassConstant(SIDES), ReflectionClassConstant(OLD)]; getInterfaces=["Countable" => ReflectionClass(Countable), "App\Shape" => ReflectionClass(App\Shape)]; getInterfaceNames=["Countable", "App\Shape"]; isInterface=false; getTraits=["App\Named" => ReflectionClass(App\Named)]; getTraitNames=["App\Named"]; getTraitAliases=["label" => "App\Named::name"]; isTrait=false; isEnum=false; isAbstract=false; isFinal=true; isReadOnly=false; getModifiers=32; getParentClass=ReflectionClass(App\Base); isIterable=false; isIterateable=false; getExtension=NULL; getExtensionName=false; inNamespace=true; getNamespaceName="App"; getShortName="Square"; newInstanceWithoutConstructor=App\Square; end
isInternal=false; isUserDefined=true; isAnonymous=false; isInstantiable=false; isCloneable=false; getStartLine=6; getEndLine=6; getDocComment=false; getConstructor=NULL; getProperties=[ReflectionProperty(count)]; getConstants=[]; getReflectionConstants=[]; getInterfaces=["App\Shape" => ReflectionClass(App\Shape), "Countable" => ReflectionClass(Countable)]; getInterfaceNames=["App\Shape", "Countable"]; isInterface=false; getTraits=[]; getTraitNames=[]; getTraitAliases=[]; isTrait=false; isEnum=false; isAbstract=true; isFinal=false; isReadOnly=false; getModifiers=64; getParentClass=false; isIterable=false; isIterateable=false; getExtension=NULL; getExtensionName=false; inNamespace=true; getNamespaceName="App"; getShortName="Base"; newInstanceWithoutConstructor=Error: Cannot instantiate abstract class App\Base; end
isInternal=false; isUserDefined=true; isAnonymous=false; isInstantiable=false; isCloneable=false; getStartLine=4; getEndLine=4; getDocComment=false; getConstructor=NULL; getProperties=[]; getConstants=[]; getReflectionConstants=[]; getInterfaces=["Countable" => ReflectionClass(Countable)]; getInterfaceNames=["Countable"]; isInterface=true; getTraits=[]; getTraitNames=[]; getTraitAliases=[]; isTrait=false; isEnum=false; isAbstract=true; isFinal=false; isReadOnly=false; getModifiers=0; getParentClass=false; isIterable=false; isIterateable=false; getExtension=NULL; getExtensionName=false; inNamespace=true; getNamespaceName="App"; getShortName="Shape"; newInstanceWithoutConstructor=Error: Cannot instantiate interface App\Shape; end
isInternal=false; isUserDefined=true; isAnonymous=false; isInstantiable=false; isCloneable=false; getStartLine=5; getEndLine=5; getDocComment=false; getConstructor=NULL; getProperties=[]; getConstants=[]; getReflectionConstants=[]; getInterfaces=[]; getInterfaceNames=[]; isInterface=false; getTraits=[]; getTraitNames=[]; getTraitAliases=[]; isTrait=true; isEnum=false; isAbstract=false; isFinal=false; isReadOnly=false; getModifiers=0; getParentClass=false; isIterable=false; isIterateable=false; getExtension=NULL; getExtensionName=false; inNamespace=true; getNamespaceName="App"; getShortName="Named"; newInstanceWithoutConstructor=Error: Cannot instantiate trait App\Named; end
isInternal=false; isUserDefined=true; isAnonymous=false; isInstantiable=false; isCloneable=false; getStartLine=17; getEndLine=17; getDocComment=false; getConstructor=NULL; getProperties=[ReflectionProperty(name), ReflectionProperty(value)]; getConstants=["Low" => App\Level(Low), "DEFAULT" => App\Level(Low)]; getReflectionConstants=[ReflectionClassConstant(Low), ReflectionClassConstant(DEFAULT)]; getInterfaces=["UnitEnum" => ReflectionClass(UnitEnum), "BackedEnum" => ReflectionClass(BackedEnum)]; getInterfaceNames=["UnitEnum", "BackedEnum"]; isInterface=false; getTraits=[]; getTraitNames=[]; getTraitAliases=[]; isTrait=false; isEnum=true; isAbstract=false; isFinal=true; isReadOnly=false; getModifiers=32; getParentClass=false; isIterable=false; isIterateable=false; getExtension=NULL; getExtensionName=false; inNamespace=true; getNamespaceName="App"; getShortName="Level"; newInstanceWithoutConstructor=Error: Cannot instantiate enum App\Level; end
isInternal=true; isUserDefined=false; isAnonymous=false; isInstantiable=true; isCloneable=false; getStartLine=false; getEndLine=false; getDocComment=false; getConstructor=NULL; getProperties=[]; getConstants=[]; getReflectionConstants=[]; getInterfaces=["Iterator" => ReflectionClass(Iterator), "Traversable" => ReflectionClass(Traversable)]; getInterfaceNames=["Iterator", "Traversable"]; isInterface=false; getTraits=[]; getTraitNames=[]; getTraitAliases=[]; isTrait=false; isEnum=false; isAbstract=false; isFinal=true; isReadOnly=false; getModifiers=32; getParentClass=false; isIterable=true; isIterateable=true; getExtension=ReflectionExtension(Core); getExtensionName="Core"; inNamespace=false; getNamespaceName=""; getShortName="Generator"; newInstanceWithoutConstructor=ReflectionException: Class Generator is an internal class marked as final that cannot be instantiated without invoking its constructor; end
["hasMethod", "true", "false"]
["getMethod", "ReflectionMethod(count)", "ReflectionException: Method App\Square::SIDES() does not exist"]
["hasProperty", "true", "false"]
["hasConstant", "false", "true"]
[ReflectionClass::getConstant() for a non-existent constant is deprecated, use ReflectionClass::hasConstant() to check if the constant exists] ["getConstant", "false", "4"]
["getReflectionConstant", "false", "ReflectionClassConstant(SIDES)"]
["getStaticPropertyValue", "1", "ReflectionException: Property App\Square::$SIDES does not exist"]
[true, true, true, false]
ReflectionException: App\Base is not an interface
["abstract", "protected", "static"]
initializing 2
__toString="/** Sides. */\nConstant [ final protected int SIDES ] { 4 }\n"; getName="SIDES"; getValue=4; isPublic=false; isPrivate=false; isProtected=true; isFinal=true; getModifiers=34; getDeclaringClass=ReflectionClass(App\Square); getDocComment="/** Sides. */"; getAttributes=[ReflectionAttribute(App\Tag)]; isEnumCase=false; isDeprecated=false; hasType=true; getType=ReflectionNamedType(int); end
__toString="Constant [ public int OLD ] { 5 }\n"; getName="OLD"; getValue=5; isPublic=true; isPrivate=false; isProtected=false; isFinal=false; getModifiers=1; getDeclaringClass=ReflectionClass(App\Square); getDocComment=false; getAttributes=[ReflectionAttribute(Deprecated)]; isEnumCase=false; isDeprecated=true; hasType=false; getType=NULL; end
getName="App\Tag"; getTarget=1; isRepeated=true; getArguments=[0 => "a", "weight" => 2]; newInstance=App\Tag; __toString="Attribute [ App\Tag ] {\n  - Arguments [2] {\n    Argument #0 [ 'a' ]\n    Argument #1 [ weight = 2 ]\n  }\n}\n"; end
getName="App\Tag"; getTarget=1; isRepeated=true; getArguments=["b"]; newInstance=App\Tag; __toString="Attribute [ App\Tag ] {\n  - Arguments [1] {\n    Argument #0 [ 'b' ]\n  }\n}\n"; end
Error: Trying to clone an uncloneable object of class ReflectionAttribute
getCases=[ReflectionEnumBackedCase(Low)]; isBacked=true; end
[true, false]
getCases=[ReflectionEnumUnitCase(On)]; isBacked=false; end
[false, false]
getBackingValue=1; getEnum=ReflectionEnum(App\Level); getValue=App\Level(Low); end
ReflectionException: Constant App\Level::DEFAULT is not a case
ReflectionException: Enum case App\Flag::On is not a backed case
getName="App\LIMIT"; getNamespaceName="App"; getShortName="LIMIT"; getValue=10; isDeprecated=false; getExtension=NULL; getExtensionName=false; end
true
getName="JSON_HEX_TAG"; getNamespaceName=""; getShortName="JSON_HEX_TAG"; getValue=1; isDeprecated=false; getExtension=ReflectionExtension(json); getExtensionName="json"; end
false
getName="E_STRICT"; getNamespaceName=""; getShortName="E_STRICT"; getValue=2048; isDeprecated=true; getExtension=ReflectionExtension(Core); getExtensionName="Core"; end
false
getName="ctype"; getFunctions=["ctype_alnum" => ReflectionFunction(ctype_alnum), "ctype_alpha" => ReflectionFunction(ctype_alpha), "ctype_cntrl" => ReflectionFunction(ctype_cntrl), "ctype_digit" => ReflectionFunction(ctype_digit), "ctype_lower" => ReflectionFunction(ctype_lower), "ctype_graph" => ReflectionFunction(ctype_graph), "ctype_print" => ReflectionFunction(ctype_print), "ctype_punct" => ReflectionFunction(ctype_punct), "ctype_space" => ReflectionFunction(ctype_space), "ctype_upper" => ReflectionFunction(ctype_upper), "ctype_xdigit" => ReflectionFunction(ctype_xdigit)]; getConstants=[]; getClasses=[]; getClassNames=[]; isPersistent=true; isTemporary=false; end
[true, ["HashContext"]]
ReflectionException: Extension "missing" does not exist
