package phpjvm.programs;

import static phpjvm.programs.Construct.*;
import static phpjvm.programs.Sort.*;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The statements and expressions of generated programs. In a template, a hole such as {@code <number>} is a
 * {@link Sort}, a hole such as {@code <loop>} is a block in that {@link Scope}, {@code <case>} is a block in a switch,
 * {@code <arrow>} is the body of an arrow function, {@code <uses>} is a closure's use clause, {@code #} is a unique
 * number, and {@code [[a|b]]} is a random choice.
 *
 * <p>Each variable has one type, so that programs rarely fail early and create no cycles: $i and $j are numbers, $a and
 * $b arrays, $o and $p objects, $f a closure, $g a generator, and $v and $w any value. $x and $y are the parameters,
 * which may be lazy. Every loop is bounded, and a function calls only functions generated before it.
 */
final class Grammar {
    static final List<Rule> RULES = Stream.of(
                    createControlRules(),
                    createEffectRules(),
                    createDeferRules(),
                    createLazyArgumentRules(),
                    createValueRules(),
                    createNumberRules())
            .flatMap(List::stream)
            .toList();

    /** The template of each variable's initial value. */
    static final Map<String, String> INITIAL_VALUES = new TreeMap<>(Map.of(
            "$i", "[[0|1|#|PHP_INT_MAX|PHP_INT_MAX - 1]]",
            "$j", "[[2|-1|PHP_INT_MIN|0.5]]",
            "$a", "[[[1, 2] |[new Noisy(#), 'k' => 3] |[0.5] ]]",
            "$b", "[[[] |[[#], 'b'] ]]",
            "$o", "new Noisy(#)",
            "$p", "[[new Eager(#)|new Noisy(#)|null]]",
            "$v", "[[#|new Noisy(#)]]",
            "$w", "[[null|'w']]",
            "$f", "fn () => #",
            "$g", "null"));

    private Grammar() {}

    private static Rule createStatementRule(int weight, String template) {
        return new Rule(STATEMENT, weight, template);
    }

    private static List<Rule> createControlRules() {
        return List.of(
                createStatementRule(4, "if (<condition>) { <branch> }"),
                createStatementRule(3, "if (<condition>) { <branch> } else { <branch> }"),
                createStatementRule(1, "switch (<key>) { case 0: <case> case 1: <case> break; default: <case> }"),
                createStatementRule(3, "for ($n# = 0; $n# < [[2|3]]; $n#++) { <loop> }"),
                createStatementRule(1, "$n# = 0; do { <loop> } while (++$n# < 2);"),
                createStatementRule(3, "foreach (<array> as $w => $v) { if (tired()) break; <loop> }"),
                createStatementRule(8, "if (<condition>) [[break|continue]];").withScopes(Scope.BREAKABLE),
                createStatementRule(
                        5,
                        "try { <try> } catch ([[Throwable|Throwable|Exception]] $e) { chain('caught', $e); <catch> }"),
                createStatementRule(4, "try { <try> } finally { <finally> }"),
                createStatementRule(2, "try { <try> fail(#); } catch (Exception) { <catch> } finally { <finally> }"),
                createStatementRule(3, "if (<condition>) return <any>;")
                        .withScopes(Scope.FUNCTION)
                        .withConstructs(EARLY_RETURN),
                createStatementRule(4, "return <any>;").withScopes(Scope.BRANCH).withConstructs(EARLY_RETURN),
                createStatementRule(1, "if (<condition>) return;")
                        .withScopes(Scope.FUNCTION)
                        .withConstructs(EARLY_RETURN),
                createStatementRule(1, "if (<condition>) fail(#);"),
                createStatementRule(6, "[[fail(#)|throw new LogicException('#')]];")
                        .withScopes(Scope.TRY),
                createStatementRule(5, "if (<condition>) quit([[0|3]]);")
                        .withScopes(Scope.MAY_EXIT)
                        .withConstructs(EXIT),
                createStatementRule(14, "[[|$v = ]]yield <any>;").withScopes(Scope.GENERATOR),
                createStatementRule(2, "yield from <array>;").withScopes(Scope.GENERATOR),
                // Desugared code differs in how it treats a generator that exit() abandons.
                createStatementRule(5, "yield from <generator>;").withScopes(Scope.GENERATOR, Scope.NEVER_EXITS),
                createStatementRule(8, "foreach (<generator> as $v) { <loop> }")
                        .withScopes(Scope.FUNCTION, Scope.NEVER_EXITS),
                createStatementRule(6, "$g = <generator>; say(#, $g->current());")
                        .withScopes(Scope.FUNCTION, Scope.NEVER_EXITS)
                        .withConstructs(ABANDONED_GENERATOR),
                createStatementRule(2, "$g = <generator>;"),
                createStatementRule(2, "[[$g?->next()|say(#, $g?->send(<any>))|$g = null]];"),
                createStatementRule(2, "(function () <uses> { <closure> })();"),
                createStatementRule(2, "$f = function () <uses> { <closure> }; say(#, $f());"),
                createStatementRule(1, "$f = fn () => <arrow>;"));
    }

    private static List<Rule> createEffectRules() {
        return List.of(
                createStatementRule(10, "say(#, <any>);"),
                createStatementRule(3, "say(#, $i, $j, $a, $b);"),
                createStatementRule(8, "[[<call>|say(#, <call>)|$v = <call>]];"),
                createStatementRule(3, "[[$v|$w]] = <any>;"),
                createStatementRule(3, "[[$i|$j]] [[=|+=|-=|*=]] <number>;"),
                createStatementRule(2, "[[$a|$b]] = <array>;"),
                // The ?? forces a copy: in PHP, assigning from a reference to the array itself would create a cycle.
                createStatementRule(2, "$b = $a; [[$a|$b]][[[] |[<key>] ]]= <any> ?? 0; say(#, $a, $b);")
                        .withConstructs(ARRAY_COPY),
                createStatementRule(2, "[[$a|$b]][[[] |[<key>] |['in'][<key>] ]]= <any> ?? 0;"),
                createStatementRule(1, "[$v, $w] = [<any>, $v];"),
                createStatementRule(3, "[[$o|$p]] = <object>;"),
                createStatementRule(2, "[[$p = null|$v = null|$a = []|unset($w)|unset($a[<key>])]];"),
                createStatementRule(1, "[[$o->held = new Noisy(#)|$o->count += <number>]];"),
                createStatementRule(3, "[[$j = &$i|$w = &$v|$b = &$a|$a[<key>] = &$i|bump($i)]];")
                        .withConstructs(REFERENCE),
                createStatementRule(1, "foreach ($a as &$e#) { $e# = $i++; }").withConstructs(REFERENCE),
                // If a Bomb's destructor throws while a function returns, phpjvm releases the result immediately. PHP
                // first releases the receiver and the arguments of unfinished calls, so only doomed() returns an object
                // in that case.
                createStatementRule(3, "if (<condition>) { $z# = new Bomb(#); return <number>; }")
                        .withScopes(Scope.WITHOUT_RECEIVER)
                        .withConstructs(THROWING_DESTRUCTOR),
                createStatementRule(1, "[[|$v = ]]doomed(#);")
                        .withScopes(Scope.FUNCTION)
                        .withConstructs(THROWING_DESTRUCTOR),
                createStatementRule(
                                1,
                                "[[new Bomb(#)|drop(new Bomb(#))|defer say(#, new Bomb(#))|defer new Bomb(#)->close()]];")
                        .withScopes(Scope.FUNCTION)
                        .withConstructs(THROWING_DESTRUCTOR),
                createStatementRule(1, "static $s# = 0; say(#, $s#++);"));
    }

    private static List<Rule> createDeferRules() {
        return List.of(
                createStatementRule(20, "defer <deferred>;"),
                createStatementRule(3, "defer @<deferred>;").withConstructs(DEFER_SILENCED),
                new Rule(DEFERRED, 4, "warn(#, <any>)"),
                createStatementRule(2, "defer (function () <uses> { <closure> })();"),
                new Rule(DEFERRED, 10, "say('deferred', #, <any>)"),
                new Rule(DEFERRED, 3, "say('deferred', #, [[$i|$v|$a|$o]])"),
                new Rule(DEFERRED, 1, "say('deferred', #, ...array_values(<array>))"),
                new Rule(DEFERRED, 1, "say('deferred', #, <any>, named: <any>)"),
                new Rule(DEFERRED, 1, "loud(value: <any>, label: #)"),
                new Rule(DEFERRED, 2, "fail(#)").withConstructs(DEFER_THROWING),
                new Rule(DEFERRED, 4, "quit([[0|4]])")
                        .withScopes(Scope.MAY_EXIT)
                        .withConstructs(EXIT),
                new Rule(DEFERRED, 5, "<call>"),
                new Rule(DEFERRED, 2, "[[$o->close(<any>)|$f()|bump($i)]]"),
                new Rule(DEFERRED, 2, "[[new Noisy(#)->close(<any>)|drop(<object>)]]"),
                new Rule(DEFERRED, 2, "[[$p?->close(<argument>)|$o?->held?->close(#)|$p?->close()->close(#)]]")
                        .withConstructs(DEFER_NULLSAFE),
                new Rule(DEFERRED, 6, "[[$this->confide|static::announce|parent::confide]](<any>)")
                        .withScopes(Scope.METHOD));
    }

    private static List<Rule> createLazyArgumentRules() {
        return List.of(
                new Rule(ARGUMENTS, 12, "<argument>, <argument>"),
                new Rule(ARGUMENTS, 3, "[[<argument>, y: <argument>|y: <argument>, x: <argument>]]")
                        .withConstructs(NAMED_ARGUMENT),
                new Rule(ARGUMENTS, 2, "[[<argument>, ...[<any>] |...[<any>], y: <argument>]]")
                        .withConstructs(SPREAD_ARGUMENT),
                new Rule(ARGUMENT, 8, "loud(#, <any>)"),
                new Rule(ARGUMENT, 3, "loud(#, [[$i++|$v|$o|$a]])"),
                new Rule(ARGUMENT, 4, "<any>"),
                new Rule(ARGUMENT, 2, "[[null|0|loud(#)]]"),
                new Rule(ARGUMENT, 4, "[[$x|$y]]").withConstructs(LAZY_FORWARDED),
                new Rule(ARGUMENT, 1, "fail(#)").withConstructs(LAZY_THROWING),
                createStatementRule(6, "say(#, [[$x|$y|$x, $x|$y, $x]]);"),
                createStatementRule(2, "try { say(#, $x); } catch (Exception) { say(#, $x); }"),
                createStatementRule(2, "$f = later(<argument>); [[$i++|$o = new Noisy(#)|$v = #]]; say(#, $f());")
                        .withConstructs(LAZY_CAPTURED),
                createStatementRule(1, "$f = fn () => [[$x|$y]];").withConstructs(LAZY_CAPTURED),
                createStatementRule(1, "say(#, [[compact('x')|func_get_args()|count(get_defined_vars())]]);"),
                createStatementRule(1, "say(#, [[new Writer()|$o]]->log(true, $v), $v);"),
                createStatementRule(
                        1,
                        "try { knot([<any>, Run::$reader?->__invoke()]); } catch (Error $e) { chain('caught', $e); }"),
                // A match is printed on several lines, and the exception reports one of them.
                createStatementRule(
                                3,
                                "try { <object>->log(true, match (<key>) { 0 => $x, default => throw new Exception() }); }"
                                        + " catch (Exception $e) { chain('caught', $e); }")
                        .withConstructs(LAZY_MULTI_LINE),
                new Rule(ANY, 8, "[[$x|$y]]"),
                new Rule(ANY, 1, "([[$x|$y]] ?? <any>)"),
                new Rule(ANY, 2, "[[<object>|$p?|$p?->close()]]->log(<condition>, <argument>)"),
                new Rule(CONDITION, 3, "[[isset|empty]]([[$x|$y]])").withConstructs(LAZY_ISSET),
                new Rule(CONDITION, 2, "[[$x|$y|($x instanceof Noisy)]]"));
    }

    private static List<Rule> createValueRules() {
        return List.of(
                new Rule(ANY, 6, "<number>"),
                new Rule(ANY, 3, "<array>"),
                new Rule(ANY, 5, "<object>"),
                new Rule(ANY, 3, "<call>"),
                new Rule(ANY, 2, "[[null|'text'|false|#]]"),
                new Rule(ANY, 5, "[[$v|$w|$f()]]"),
                new Rule(ANY, 2, "([[$a|$b]][<key>] ?? <any>)"),
                new Rule(ANY, 1, "($v = <any>)"),
                new Rule(ANY, 1, "(<condition> ? <any> : <any>)"),
                new Rule(ANY, 1, "[[\"$i:{$j}\"|(show(<any>) . <number>)]]"),
                new Rule(ANY, 2, "(yield <number>)").withScopes(Scope.GENERATOR),
                new Rule(ANY, 3, "$this").withScopes(Scope.METHOD),
                new Rule(ARRAY, 4, "[[$a|$b]]"),
                new Rule(ARRAY, 1, "[1, #]"),
                new Rule(ARRAY, 4, "[<any>, [[|'k' => ]]<any>]"),
                new Rule(ARRAY, 2, "[[longer(<array>)|[...<array>, <any>] |(<array> + <array>)]]")
                        .withConstructs(ARRAY_COPY),
                new Rule(OBJECT, 10, "$o"),
                new Rule(OBJECT, 14, "(new [[Noisy|Noisy|Eager]](#))").withConstructs(DESTRUCTOR),
                new Rule(KEY, 1, "[[0|1|2|'k']]"),
                new Rule(CONDITION, 3, "[[true|loud(#, true)|loud(#, false)]]"),
                new Rule(CONDITION, 4, "(<number> [[<|>=|==|!==]] <number>)"),
                new Rule(
                        CONDITION, 1, "[[(!<condition>)|(<condition> and <condition>)|(<condition> or <condition>)]]"));
    }

    private static List<Rule> createNumberRules() {
        return List.of(
                new Rule(NUMBER, 5, "[[0|1|2|(-1)|7|1.5]]"),
                new Rule(NUMBER, 4, "[[PHP_INT_MAX|PHP_INT_MIN|(PHP_INT_MAX - 1)|4294967296|3037000500]]")
                        .withConstructs(INTEGER_EDGE),
                new Rule(NUMBER, 7, "[[$i|$j]]"),
                new Rule(NUMBER, 2, "([[$i++|++$i|$j--|--$j]])"),
                new Rule(NUMBER, 1, "[[count($a)|$o->count]]"),
                new Rule(NUMBER, 7, "(<number> [[+|-|*]] <number>)"),
                new Rule(NUMBER, 2, "(<number> [[/|%|<=>]] <number>)"),
                new Rule(NUMBER, 1, "(<number> [[&|^]] <number>)"),
                new Rule(NUMBER, 2, "([[-<number>|(int) <number>|abs(<number>)|<number> ** 2|<number> << 62]])"));
    }
}
