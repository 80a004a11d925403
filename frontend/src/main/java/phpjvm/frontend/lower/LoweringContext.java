package phpjvm.frontend.lower;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.NameOrExpr;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.RuntimeHelper;
import phpjvm.frontend.ir.Site;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.ParamInfo;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.site.ClassSite;

/** The state of lowering one function, shared by the lowering components. */
final class LoweringContext {
    final UnitLowering unit;
    final FunctionDecl declaration;
    final LexicalContext lexicalContext;
    final int flags;
    final @Nullable TypeInfo returnType;
    final FunctionFeatures features;
    final IrBuilder out;
    final LocalScope scope;
    final CleanupStack cleanupStack;
    final ExpressionLowering expressions = new ExpressionLowering(this);
    final OperatorLowering operators = new OperatorLowering(this);
    final ArrayLowering arrays = new ArrayLowering(this);
    final LValueLowering lvalues = new LValueLowering(this);
    final CallLowering calls = new CallLowering(this);
    final ArgumentLowering arguments = new ArgumentLowering(this);
    final BuiltinCallLowering builtins = new BuiltinCallLowering(this);
    final StatementLowering statements = new StatementLowering(this);
    final ReceiverTypeAnalysis receivers = new ReceiverTypeAnalysis(this);
    final DeferLowering defers = new DeferLowering(this);
    final FrameRecordLowering frameRecords = new FrameRecordLowering(this);

    /** True while a constant expression is being lowered. */
    boolean inConstantExpression;

    /** The static variables declared so far. */
    final List<ParamInfo> staticVariables = new ArrayList<>();

    LoweringContext(
            UnitLowering unit,
            FunctionDecl declaration,
            LexicalContext lexicalContext,
            int flags,
            @Nullable TypeInfo returnType,
            FunctionFeatures features) {
        this.unit = unit;
        this.declaration = declaration;
        this.lexicalContext = lexicalContext;
        this.flags = flags;
        this.returnType = returnType;
        this.features = features;
        this.out = new IrBuilder(declaration.line());
        this.scope = new LocalScope(
                out,
                flags,
                declaration.kind(),
                lexicalContext.lazyParameters().keySet(),
                features.needsSymbolTable,
                unit.index.globals::isNonEscaping);
        this.cleanupStack = new CleanupStack(out);
        this.inConstantExpression = hasFlag(Flags.HIDDEN) && !hasFlag(Flags.LAZY);
    }

    boolean hasFlag(int flag) {
        return (flags & flag) != 0;
    }

    Operand lowerExpression(Expr expression) {
        return expressions.lowerExpression(expression);
    }

    Operand lowerConstantExpression(Expr expression) {
        inConstantExpression = true;
        Operand value = lowerExpression(expression);
        inConstantExpression = false;
        return value;
    }

    @Nullable
    Object foldConstant(Expr expression) {
        return unit.constantFolder.foldExpression(expression, lexicalContext);
    }

    Operand emitToString(Operand value) {
        return out.emitConversion(RuntimeHelper.TO_PHP_STRING, Types.STRING, value);
    }

    Operand emitToBool(Operand value) {
        return out.emitConversion(RuntimeHelper.TO_BOOL, Types.BOOL, value);
    }

    /**
     * Resolves a class name or expression to a class. If {@code autoloads} is false, an undeclared class yields the
     * undefined value.
     */
    Operand lowerClassReference(NameOrExpr reference, boolean autoloads) {
        if (reference instanceof Expr expression) return emitClassOfValue(lowerExpression(expression), autoloads);
        Name name = (Name) reference;
        return switch (name.kind()) {
            case SELF -> out.emitCall(RuntimeHelper.GET_SELF_CLASS);
            case PARENT -> out.emitCall(RuntimeHelper.GET_PARENT_CLASS);
            case STATIC -> out.emitCall(RuntimeHelper.GET_CALLED_CLASS, scope.getReceiver());
            case ORDINARY ->
                out.emitCall(
                        autoloads ? RuntimeHelper.RESOLVE_CLASS : RuntimeHelper.FIND_LOADED_CLASS,
                        Site.of(ClassSite.class, name.resolved()));
        };
    }

    Operand emitClassOfValue(Operand value, boolean autoloads) {
        return out.emitCall(RuntimeHelper.RESOLVE_CLASS_OF_VALUE, scope.getReceiver(), value, Const.of(autoloads));
    }
}
