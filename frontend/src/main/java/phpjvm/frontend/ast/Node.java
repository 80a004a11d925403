package phpjvm.frontend.ast;

import phpjvm.frontend.source.Span;

/**
 * A node of the immutable syntax tree. Record equality is deep and therefore slow, so use identity maps for node keys.
 */
public sealed interface Node
        permits NameOrExpr,
                MemberName,
                Stmt,
                Member,
                TypeNode,
                Script,
                FunctionDecl,
                ClassDecl,
                Param,
                ClosureUse,
                ArgumentList,
                Argument,
                ArrayItem,
                Attribute,
                Declarator,
                Import,
                IfBranch,
                SwitchCase,
                MatchArm,
                CatchClause,
                TraitRule {
    Span span();
}
