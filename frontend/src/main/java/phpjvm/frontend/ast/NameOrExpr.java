package phpjvm.frontend.ast;

/** A reference to a class or function: a name, or an expression evaluated at run time. */
public sealed interface NameOrExpr extends Node permits Name, Expr {}
