package phpjvm.frontend.ast;

/** A member name: an identifier, or an expression as in {@code $a->$b} and {@code $a->{'b'}}. */
public sealed interface MemberName extends Node permits Identifier, Expr {}
