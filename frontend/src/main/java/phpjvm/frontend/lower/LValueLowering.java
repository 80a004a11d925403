package phpjvm.frontend.lower;

import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.ClassDecl;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Exprs;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.Identifier;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.Param;
import phpjvm.frontend.ir.BasicBlock;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.RuntimeHelper;
import phpjvm.frontend.ir.Site;
import phpjvm.frontend.ir.Temp;
import phpjvm.frontend.ir.Var;
import phpjvm.frontend.program.Layout;
import phpjvm.runtime.Superglobals;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.ParamInfo;
import phpjvm.runtime.object.PropertyAccess.FetchMode;
import phpjvm.runtime.site.DynamicNameSite;
import phpjvm.runtime.site.PropertySite;
import phpjvm.runtime.site.StaticPropertySite;

/** Lowers an expression to an {@link LValue}, including the short-circuiting of {@code ?->} chains. */
final class LValueLowering {
    private final LoweringContext body;

    /** The state of one chain of element accesses, property accesses and method calls. */
    static final class NullsafeChain {
        /** The block that a null receiver of {@code ?->} jumps to. */
        private @Nullable BasicBlock shortCircuitTarget;

        /** True if the chain is the operand of {@code isset()}, {@code empty()} or {@code ??}. */
        private boolean silent;
    }

    LValueLowering(LoweringContext body) {
        this.body = body;
    }

    /** Lowers a chain. Its result is {@code shortCircuitValue} if a {@code ?->} short-circuits. */
    Operand lowerChain(Const shortCircuitValue, Function<NullsafeChain, Operand> lowering) {
        IrBuilder out = body.out;
        NullsafeChain chain = new NullsafeChain();
        Operand value = lowering.apply(chain);
        if (chain.shortCircuitTarget == null) return value;
        Temp result = out.function.newTemp();
        BasicBlock done = new BasicBlock();
        out.emitMove(result, value);
        out.emitJump(done);
        out.startBlock(chain.shortCircuitTarget);
        out.emitMove(result, shortCircuitValue);
        out.startBlock(done);
        return result;
    }

    /** Short-circuits {@code chain} if {@code value} is null, and returns {@code value}. */
    Operand emitNullsafeCheck(Operand value, NullsafeChain chain) {
        if (chain.shortCircuitTarget == null) chain.shortCircuitTarget = new BasicBlock();
        BasicBlock nonNullBlock = new BasicBlock();
        body.out.emitBranch(body.out.emitCall(RuntimeHelper.IS_NULL, value), chain.shortCircuitTarget, nonNullBlock);
        body.out.startBlock(nonNullBlock);
        return value;
    }

    Operand lowerSilentRead(Expr expression) {
        return lowerChain(Const.NULL, chain -> {
            chain.silent = true;
            return lowerLValue(expression, chain).emitSilentRead();
        });
    }

    Operand lowerIsset(Expr expression, boolean requireTruthy) {
        return lowerChain(Const.FALSE, chain -> {
            chain.silent = true;
            return lowerLValue(expression, chain).lowerIsset(requireTruthy);
        });
    }

    /** Returns true if {@code expression} can be passed or returned by reference. */
    boolean isWritable(Expr expression) {
        if (expression instanceof Expr.Variable variable)
            return !variable.name().equals("GLOBALS") && !body.scope.isLazy(variable.name());
        if (!Exprs.isVariable(expression) || Exprs.isShortCircuited(expression)) return false;
        Expr base = expression instanceof Expr.Index index
                ? index.base()
                : expression instanceof Expr.PropertyFetch fetch ? fetch.object() : null;
        return base == null || !Exprs.isVariable(base) || Exprs.isVariableNamed(base, "GLOBALS") || isWritable(base);
    }

    /**
     * Returns a reference to a variable or to a by-reference call result. Any other value gets a new reference, after
     * raising {@code notice} unless that is empty.
     */
    Operand lowerReference(Expr expression, String notice) {
        if (isWritable(expression)) return lowerLValue(expression).emitReference();
        if (!Exprs.isCall(expression) || Exprs.isShortCircuited(expression)) {
            return body.out.emitCall(
                    RuntimeHelper.GET_RESULT_REFERENCE,
                    Const.UNDEFINED,
                    body.lowerExpression(expression),
                    Const.of(notice));
        }
        PreparedCall call = body.calls.prepareCall(expression, new NullsafeChain(), CallLowering.CallMode.VALUE);
        return body.out.emitCall(RuntimeHelper.GET_RESULT_REFERENCE, call.code(), call.emitCall(), Const.of(notice));
    }

    /** Lowers an {@code expression} that contains no {@code ?->}. */
    LValue lowerLValue(Expr expression) {
        return lowerLValue(expression, new NullsafeChain());
    }

    LValue lowerLValue(Expr expression, NullsafeChain chain) {
        IrBuilder out = body.out;
        if (expression instanceof Expr.Variable variable) return lookUpVariable(variable.name());
        if (expression instanceof Expr.VariableVariable variable)
            return lookUpDynamicVariable(lowerName(variable.name()));
        if (expression instanceof Expr.Index index) return lowerElement(index, chain);
        if (expression instanceof Expr.PropertyFetch fetch) return lowerProperty(fetch, chain);
        if (expression instanceof Expr.StaticPropertyFetch fetch) return lowerStaticProperty(fetch, chain);
        if (!Exprs.isCall(expression)) return lowerTemporary(expression);
        PreparedCall call = body.calls.prepareCall(expression, chain, CallLowering.CallMode.VALUE);
        Operand result = call.emitCall();
        return new TemporaryLValue(out, result) {
            @Override
            Operand emitFetchForWrite(FetchMode mode, boolean warnIfUndefined) {
                return mode == FetchMode.PROPERTY
                        ? result
                        : out.emitCall(RuntimeHelper.GET_RESULT_REFERENCE, call.code(), result, Const.of(""));
            }
        };
    }

    private LValue lowerTemporary(Expr expression) {
        boolean rejectsWrites = expression instanceof Expr.ArrayLiteral || body.foldConstant(expression) != null;
        return new TemporaryLValue(body.out, body.lowerExpression(expression)) {
            @Override
            Operand emitFetchForWrite(FetchMode mode, boolean warnIfUndefined) {
                return rejectsWrites ? emitAssign(Const.NULL, false) : super.emitFetchForWrite(mode, warnIfUndefined);
            }
        };
    }

    private Supplier<Operand> lowerName(Expr expression) {
        if (expression instanceof Expr.Variable) {
            Supplier<Operand> value = body.expressions.lowerWithDelayedRead(expression);
            return () -> body.emitToString(value.get());
        }
        Operand text = body.emitToString(body.lowerExpression(expression));
        return () -> text;
    }

    LValue lookUpVariable(String name) {
        IrBuilder out = body.out;
        LocalScope scope = body.scope;
        if (name.equals("this")) return createThisLValue();
        if (name.equals("GLOBALS")) return new TemporaryLValue(out, () -> out.emitCall(RuntimeHelper.COPY_GLOBALS));
        if (Superglobals.isSuperglobal(name))
            return new CellLValue(
                    out, writes -> out.emitCall(RuntimeHelper.GET_SUPERGLOBAL, Const.of(name)), "global variable");
        Var variable = scope.getVariable(name);
        if (scope.isLazy(name)) return createLazyParameterLValue(name, variable);
        return scope.isInCell(name)
                ? new CellLValue(out, writes -> variable.createUse(), "variable")
                : new LocalLValue(out, variable, name);
    }

    private LValue createThisLValue() {
        return new TemporaryLValue(body.out, body.scope::emitThis) {
            @Override
            Operand lowerIsset(boolean requireTruthy) {
                return out.emitCall(RuntimeHelper.IS_OBJECT, body.scope.getReceiver());
            }
        };
    }

    private LValue createLazyParameterLValue(String name, Var variable) {
        IrBuilder builder = body.out;
        boolean inCell = body.scope.hasTable();
        return new TemporaryLValue(
                builder,
                () -> inCell
                        ? builder.emitCall(RuntimeHelper.GET_CELL_VALUE, variable.createUse(), Const.UNDEFINED)
                        : builder.emitCall(RuntimeHelper.FORCE_THUNK, variable.createUse())) {
            // With the modifier, isset() does not force the argument: a thunk counts as set and not empty.
            @Override
            Operand lowerIsset(boolean requireTruthy) {
                Param param = body.lexicalContext.lazyParameters().get(name);
                if (param != null && !param.hasLazyModifier()) return super.lowerIsset(requireTruthy);
                return out.emitCall(
                        RuntimeHelper.IS_THUNK_OR_SET, body.scope.emitCapture(name), Const.of(requireTruthy));
            }
        };
    }

    LValue lookUpDynamicVariable(Supplier<Operand> name) {
        IrBuilder out = body.out;
        LocalScope scope = body.scope;
        return new CellLValue(
                out,
                writes -> writes
                        ? out.emitCall(RuntimeHelper.GET_CELL_FOR_WRITE, scope.getTable(), name.get())
                        : out.emitCall(
                                RuntimeHelper.GET_CELL_FOR_READ, scope.getTable(), name.get(), scope.getReceiver()),
                "variable");
    }

    private LValue lowerElement(Expr.Index node, NullsafeChain chain) {
        IrBuilder out = body.out;
        if (Exprs.isVariableNamed(node.base(), "GLOBALS") && node.index() != null) {
            Supplier<Operand> name = lowerName(node.index());
            return new CellLValue(
                    out,
                    writes -> writes
                            ? out.emitCall(
                                    RuntimeHelper.GET_CELL, out.emitCall(RuntimeHelper.GET_GLOBAL_TABLE), name.get())
                            : out.emitCall(
                                    RuntimeHelper.GET_CELL_FOR_READ,
                                    out.emitCall(RuntimeHelper.GET_GLOBAL_TABLE),
                                    name.get(),
                                    Const.UNDEFINED),
                    "global variable");
        }
        LValue base = lowerLValue(node.base(), chain);
        if (body.inConstantExpression) base = emitCheckedRead(base, RuntimeHelper.REJECT_OBJECT_OFFSET, chain);
        return new ElementLValue(
                out, base, node.index() == null ? null : body.expressions.lowerWithDelayedRead(node.index()));
    }

    /** Reads {@code base} once, and passes its value to {@code check}. */
    private LValue emitCheckedRead(LValue base, RuntimeHelper check, NullsafeChain chain) {
        Operand value = chain.silent ? base.emitSilentRead() : base.emitRead();
        body.out.emitVoidCall(check, value);
        return new TemporaryLValue(body.out, value);
    }

    private LValue lowerProperty(Expr.PropertyFetch node, NullsafeChain chain) {
        IrBuilder out = body.out;
        LValue base = lowerLValue(node.object(), chain);
        if (node.nullsafe())
            base = new TemporaryLValue(
                    out, emitNullsafeCheck(chain.silent ? base.emitSilentRead() : base.emitRead(), chain));
        out.line = node.name().span().getLine();
        Object constant = node.name() instanceof Identifier identifier
                ? identifier.text()
                : body.foldConstant((Expr) node.name());
        // The checker has reported the conversion.
        if (constant instanceof PhpArray && node.name() instanceof Expr.ArrayLiteral) constant = "Array";
        if (constant instanceof String name)
            return lowerProperty(
                    body.inConstantExpression ? emitCheckedRead(base, RuntimeHelper.REQUIRE_ENUM, chain) : base,
                    name,
                    Exprs.isVariableNamed(node.object(), "this"));
        Supplier<Operand> name = lowerName((Expr) node.name());
        if (body.inConstantExpression) base = emitCheckedRead(base, RuntimeHelper.REQUIRE_ENUM, chain);
        return new PropertyLValue(
                out,
                base,
                writeKind -> bindToHook(out.emitCall(
                        RuntimeHelper.GET_PROPERTY_SITE,
                        Site.of(DynamicNameSite.class, writeKind).withDiscriminator("property"),
                        name.get())),
                PropertyLValue.Speculation.NONE);
    }

    private PropertyLValue lowerProperty(LValue base, String name, boolean ofThis) {
        if (body.declaration.kind() != FunctionDecl.Kind.HOOK
                || !body.lexicalContext.property().equals(name))
            return new PropertyLValue(
                    body.out,
                    base,
                    writeKind -> Site.of(PropertySite.class, name, false, writeKind),
                    speculateProperty(name, ofThis));
        return new PropertyLValue(
                body.out,
                base,
                writeKind -> {
                    Site site = Site.of(PropertySite.class, name, ofThis, writeKind);
                    return ofThis ? site : bindToHook(site);
                },
                PropertyLValue.Speculation.NONE);
    }

    /** In a hook, makes {@code site} access the backing value if it resolves to the hook's own property at run time. */
    private Operand bindToHook(Operand site) {
        return body.declaration.kind() != FunctionDecl.Kind.HOOK
                ? site
                : body.out.emitCall(
                        RuntimeHelper.BIND_TO_HOOK,
                        site,
                        body.scope.emitThis(),
                        Const.of(body.lexicalContext.property()));
    }

    private PropertyLValue.Speculation speculateProperty(String name, boolean ofThis) {
        ClassDecl cls = body.lexicalContext.getFixedClass();
        Layout layout = cls == null ? null : body.unit.index.getLayout(cls);
        Layout.Field field = layout == null ? null : layout.visible().get(name);
        if (cls != null && layout != null && field != null) {
            // Only a declaration in the class itself is certain; the parent class is speculative.
            boolean declaredHere = layout.fields().contains(field);
            int types = ofThis && declaredHere && field.type() != null && body.scope.hasThis()
                    ? field.type().getValueTypes()
                    : 0;
            return new PropertyLValue.Speculation(field, declaredHere || !field.hasFlag(Flags.PRIVATE_SET), types);
        }
        field = ofThis ? null : body.unit.index.findLikelyField(name, body.unit.file.jvmPackage());
        return new PropertyLValue.Speculation(
                field, field != null && !field.hasFlag(Flags.READONLY | Flags.PRIVATE_SET | Flags.PROTECTED_SET), 0);
    }

    /** Assigns a promoted constructor parameter to its property. */
    void promoteParameter(ParamInfo param) {
        PropertyLValue property = lowerProperty(createThisLValue(), param.name(), true);
        if (param.hasFlag(Flags.BY_REFERENCE))
            property.emitBind(lookUpVariable(param.name()).emitReference());
        else property.emitUncheckedAssign(lookUpVariable(param.name()).emitRead());
    }

    private LValue lowerStaticProperty(Expr.StaticPropertyFetch node, NullsafeChain chain) {
        IrBuilder out = body.out;
        Operand computed = node.owner() instanceof Expr owner
                ? body.emitClassOfValue(lowerLValue(owner, chain).emitRead(), true)
                : null;
        Supplier<Operand> cls = () -> computed != null ? computed : body.lowerClassReference(node.owner(), true);
        if (node.name() instanceof Identifier name) {
            return new StaticPropertyLValue(
                    out,
                    cls,
                    () -> Site.of(StaticPropertySite.class, name.text())
                            .withDiscriminator(node.owner() instanceof Name owner ? owner.resolved() : ""));
        }
        Supplier<Operand> name = lowerName((Expr) node.name());
        return new StaticPropertyLValue(
                out, cls, () -> out.emitCall(RuntimeHelper.NEW_STATIC_PROPERTY_SITE, name.get()));
    }
}
