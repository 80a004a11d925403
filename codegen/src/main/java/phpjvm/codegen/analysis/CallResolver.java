package phpjvm.codegen.analysis;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.Type;
import phpjvm.codegen.analysis.CallSignature.Parameter;
import phpjvm.codegen.analysis.CallSignature.Passing;
import phpjvm.codegen.analysis.CallSignature.ReturnKind;
import phpjvm.codegen.asm.Asm;
import phpjvm.frontend.ir.Callee;
import phpjvm.frontend.ir.Instruction;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.RuntimeHelper;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Bits;
import phpjvm.runtime.annotation.FastPath;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.Operation.Effect;
import phpjvm.runtime.annotation.Operation.Result;
import phpjvm.runtime.annotation.Running;
import phpjvm.runtime.annotation.Tag;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.JavaMethod;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.ops.FastPaths;
import phpjvm.runtime.site.PropertySite;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.SymbolTable;

/**
 * Resolves a call instruction to a Java method. Among a helper's overloads, it selects the most specific applicable
 * one.
 */
public final class CallResolver {
    private static final int INAPPLICABLE_COST = 1000;

    private static final Map<Class<?>, Passing> PASSINGS = Map.of(
            Context.class,
            Passing.CONTEXT,
            long.class,
            Passing.LONG,
            int.class,
            Passing.INT,
            double.class,
            Passing.DOUBLE,
            boolean.class,
            Passing.BOOLEAN,
            String.class,
            Passing.STRING,
            CharSequence.class,
            Passing.CHAR_SEQUENCE,
            Object[].class,
            Passing.REST);

    private static final Map<Class<?>, Integer> RESULT_TYPES = Map.of(
            long.class,
            Types.INT,
            double.class,
            Types.FLOAT,
            boolean.class,
            Types.BOOL,
            String.class,
            Types.STRING,
            PhpArray.class,
            Types.ARRAY,
            Ref.class,
            Types.REFERENCE,
            Object.class,
            Types.MIXED);

    /** Caches the overloads of each helper class, because reflection is slow. */
    private static final ClassValue<Map<RuntimeHelper, List<CallSignature>>> OVERLOADS = new ClassValue<>() {
        @Override
        protected Map<RuntimeHelper, List<CallSignature>> computeValue(Class<?> owner) {
            Map<String, RuntimeHelper> byName = new HashMap<>();
            for (RuntimeHelper helper : RuntimeHelper.values())
                if (helper.owner == owner) byName.put(helper.getMethodName(), helper);
            Map<RuntimeHelper, List<CallSignature>> overloads = new EnumMap<>(RuntimeHelper.class);
            for (Method method : owner.getDeclaredMethods()) {
                RuntimeHelper helper = Modifier.isPublic(method.getModifiers()) ? byName.get(method.getName()) : null;
                if (helper != null)
                    overloads.computeIfAbsent(helper, _ -> new ArrayList<>()).add(createSignature(method));
            }
            for (List<CallSignature> calls : overloads.values())
                calls.sort(Comparator.comparing(CallSignature::descriptor));
            return overloads;
        }
    };

    /** A {@link FastPath} method with its guards. */
    public record GuardedCall(
            Map<FastPath.Condition, CallSignature> guards, CallSignature call, boolean forContainers) {}

    private static final class FastPathTable {
        static final Map<RuntimeHelper, List<GuardedCall>> BY_HELPER = readFastPaths();

        private static Map<RuntimeHelper, List<GuardedCall>> readFastPaths() {
            Method[] methods = FastPaths.class.getDeclaredMethods();
            Arrays.sort(methods, Comparator.comparing(Type::getMethodDescriptor));
            Map<FastPath.Condition, CallSignature> guards = new EnumMap<>(FastPath.Condition.class);
            for (Method method : methods) {
                FastPath.Guard guard = method.getAnnotation(FastPath.Guard.class);
                if (guard != null) guards.put(guard.value(), createSignature(method));
            }
            Map<RuntimeHelper, List<GuardedCall>> fastPaths = new EnumMap<>(RuntimeHelper.class);
            for (Method method : methods) {
                FastPath path = method.getAnnotation(FastPath.class);
                if (path == null) continue;
                Map<FastPath.Condition, CallSignature> tests = new LinkedHashMap<>();
                for (FastPath.Condition condition : path.when())
                    tests.put(condition, Objects.requireNonNull(guards.get(condition)));
                GuardedCall fastPath = new GuardedCall(tests, createSignature(method), path.forContainers());
                for (FastPath.Specialized specialized : path.of())
                    fastPaths
                            .computeIfAbsent(toHelper(specialized), _ -> new ArrayList<>())
                            .add(fastPath);
            }
            return fastPaths;
        }

        private static RuntimeHelper toHelper(FastPath.Specialized specialized) {
            return switch (specialized) {
                case ADD -> RuntimeHelper.ADD;
                case SUBTRACT -> RuntimeHelper.SUBTRACT;
                case MULTIPLY -> RuntimeHelper.MULTIPLY;
                case INCREMENT -> RuntimeHelper.INCREMENT;
                case DECREMENT -> RuntimeHelper.DECREMENT;
                case GET_ELEMENT -> RuntimeHelper.GET_ELEMENT;
                case GET_ELEMENT_FOR_UPDATE -> RuntimeHelper.GET_ELEMENT_FOR_UPDATE;
                case SET_ELEMENT -> RuntimeHelper.SET_ELEMENT;
                case SET_UPDATED_ELEMENT -> RuntimeHelper.SET_UPDATED_ELEMENT;
                case APPEND_ELEMENT -> RuntimeHelper.APPEND_ELEMENT;
                case GET_NEXT_POSITION -> RuntimeHelper.GET_NEXT_POSITION;
                case GET_CURRENT_KEY -> RuntimeHelper.GET_CURRENT_KEY;
                case GET_CURRENT_VALUE -> RuntimeHelper.GET_CURRENT_VALUE;
                case GET_CELL_VALUE -> RuntimeHelper.GET_CELL_VALUE;
                case ASSIGN_CELL -> RuntimeHelper.ASSIGN_CELL;
            };
        }
    }

    private CallResolver() {}

    /**
     * Returns the {@link FastPath}s of {@code helper}, followed by its all-int and all-float overloads that no fast
     * path covers.
     */
    public static List<GuardedCall> getFastPaths(RuntimeHelper helper) {
        List<GuardedCall> fastPaths = new ArrayList<>(FastPathTable.BY_HELPER.getOrDefault(helper, List.of()));
        for (Passing number : List.of(Passing.LONG, Passing.DOUBLE)) {
            if (fastPaths.stream().anyMatch(known -> takesOnly(known.call, number))) continue;
            for (CallSignature overload : getOverloads(helper))
                if (takesOnly(overload, number)) fastPaths.add(new GuardedCall(Map.of(), overload, false));
        }
        return fastPaths;
    }

    private static boolean takesOnly(CallSignature call, Passing passing) {
        return call.getOperandParameters().stream().allMatch(parameter -> parameter.passing() == passing);
    }

    public static List<CallSignature> getOverloads(RuntimeHelper helper) {
        return Objects.requireNonNull(OVERLOADS.get(helper.owner).get(helper), helper.name());
    }

    public static CallSignature resolveCall(Instruction instruction) {
        Callee callee = ((Op.Call) instruction.op).callee();
        if (callee instanceof Callee.Builtin builtin) return createSignature(builtin.function());
        if (callee instanceof Callee.Accessor accessor) return createSignature(accessor);
        List<CallSignature> overloads = getOverloads((RuntimeHelper) callee);
        CallSignature best = overloads.get(0);
        if (overloads.size() == 1) return best;
        int minCost = Integer.MAX_VALUE;
        for (CallSignature overload : overloads) {
            int cost = getCost(overload, instruction.operands);
            if (cost >= minCost) continue;
            minCost = cost;
            best = overload;
        }
        return best;
    }

    private static int getCost(CallSignature overload, List<Operand> operands) {
        List<Parameter> parameters = overload.getOperandParameters();
        if (!parameters.isEmpty() && parameters.getLast().passing() == Passing.REST) return INAPPLICABLE_COST - 1;
        if (parameters.size() != operands.size()) return Integer.MAX_VALUE;
        int total = 0;
        int index = 0;
        for (Parameter parameter : parameters)
            total += getCost(parameter, operands.get(index++).types(), operands);
        return total;
    }

    private static int getCost(Parameter parameter, int types, List<Operand> all) {
        return switch (parameter.passing()) {
            case LONG, INT -> types == Types.INT ? 0 : INAPPLICABLE_COST;
            // If another operand is a float, every operator converts an int operand to float.
            case DOUBLE ->
                types != 0
                                && Types.isSubset(types, Types.NUMBER)
                                && all.stream().anyMatch(other -> other.types() == Types.FLOAT)
                        ? 0
                        : INAPPLICABLE_COST;
            case BOOLEAN -> types != 0 && Types.isSubset(types, Types.BOOL) ? 0 : INAPPLICABLE_COST;
            case STRING, CHAR_SEQUENCE -> types == Types.STRING ? 0 : INAPPLICABLE_COST;
            case BOXED ->
                !parameter.javaClass().equals(Asm.getInternalName(PhpArray.class))
                        ? 3
                        : types == Types.ARRAY ? 0 : INAPPLICABLE_COST;
            default -> 2;
        };
    }

    private static CallSignature createSignature(Method method) {
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        List<Parameter> parameters = new ArrayList<>();
        if (!isStatic) parameters.add(new Parameter(Passing.BOXED, Asm.getInternalName(method.getDeclaringClass())));
        for (java.lang.reflect.Parameter parameter : method.getParameters()) {
            Class<?> type = parameter.getType();
            if (type == long.class && parameter.isAnnotationPresent(Bits.class)) {
                parameters.set(parameters.size() - 1, new Parameter(Passing.TAGGED, Asm.OBJECT));
                continue;
            }
            Passing passing = type == Object.class && parameter.isAnnotationPresent(Tag.class)
                    ? Passing.TAG
                    : type == FunctionBody.class && parameter.isAnnotationPresent(Running.class)
                            ? Passing.RUNNING
                            : PASSINGS.getOrDefault(type, Passing.BOXED);
            parameters.add(new Parameter(passing, Asm.getInternalName(type)));
        }
        Class<?> result = method.getReturnType();
        boolean returnsTaggedValue = result == Object.class
                && Arrays.asList(method.getParameterTypes()).contains(Context.class);
        Operation operation = method.getAnnotation(Operation.class);
        int types = operation != null && operation.returns() != 0
                ? operation.returns()
                : PhpObject.class.isAssignableFrom(result)
                        ? Types.OBJECT
                        : RESULT_TYPES.getOrDefault(result, Types.NATIVE);
        return new CallSignature(
                Asm.getInternalName(method.getDeclaringClass()),
                method.getName(),
                Type.getMethodDescriptor(method),
                isStatic,
                parameters,
                returnsTaggedValue ? ReturnKind.TAGGED : getReturnKind(Type.getType(result)),
                types,
                operation == null ? 0 : operation.alsoFromOperands(),
                operation == null ? Effect.ANY : operation.effect(),
                operation == null ? Result.UNOWNED : operation.result(),
                operation != null && operation.consumes());
    }

    private static ReturnKind getReturnKind(Type type) {
        return switch (type.getSort()) {
            case Type.VOID -> ReturnKind.VOID;
            case Type.LONG -> ReturnKind.LONG;
            case Type.DOUBLE -> ReturnKind.DOUBLE;
            case Type.BOOLEAN -> ReturnKind.BOOLEAN;
            default -> ReturnKind.BOXED;
        };
    }

    private static CallSignature createSignature(FunctionInfo builtin) {
        JavaMethod java = Objects.requireNonNull(builtin.java());
        Type[] javaTypes = Type.getArgumentTypes(java.descriptor());
        List<Parameter> parameters = new ArrayList<>();
        Effect effect = Effect.THROWS;
        for (int i = 0; i < javaTypes.length; i++) {
            Passing passing = switch (java.parameterKinds().charAt(i)) {
                case JavaMethod.CONTEXT -> Passing.CONTEXT;
                case JavaMethod.CHAR_SEQUENCE -> Passing.CHAR_SEQUENCE;
                case JavaMethod.REST -> Passing.FLATTENED_REST;
                default ->
                    switch (javaTypes[i].getSort()) {
                        case Type.LONG -> Passing.LONG;
                        case Type.DOUBLE -> Passing.DOUBLE;
                        case Type.BOOLEAN -> Passing.BOOLEAN;
                        default -> Passing.FLATTENED;
                    };
            };
            parameters.add(new Parameter(passing, javaTypes[i].getInternalName()));
            Effect implied = getImpliedEffect(javaTypes[i]);
            if (implied.compareTo(effect) > 0) effect = implied;
        }
        TypeInfo declared = builtin.returnType();
        int types = declared == null || declared.getValueTypes() == 0 ? Types.MIXED : declared.getValueTypes();
        ReturnKind returns = getReturnKind(Type.getReturnType(java.descriptor()));
        return new CallSignature(
                java.owner(),
                java.name(),
                java.descriptor(),
                true,
                parameters,
                returns == ReturnKind.BOXED && (types & Types.NULL) != 0 ? ReturnKind.NULLABLE : returns,
                types,
                0,
                effect,
                Result.UNOWNED,
                false);
    }

    /** Returns the strongest effect that a built-in can have through a parameter of type {@code parameter}. */
    private static Effect getImpliedEffect(Type parameter) {
        if (parameter.getSort() < Type.ARRAY || parameter.getClassName().equals(String.class.getName()))
            return Effect.THROWS;
        String name = parameter.getInternalName();
        return name.equals(Asm.getInternalName(Context.class))
                        || name.equals(Asm.getInternalName(Callback.class))
                        || name.equals(Asm.getInternalName(Ref.class))
                        || name.equals(Asm.getInternalName(SymbolTable.class))
                        || name.equals(Asm.getInternalName(PhpObject.class))
                ? Effect.REENTERS
                : Effect.ANY;
    }

    public static CallSignature createSignature(Callee.Accessor accessor) {
        Parameter context = new Parameter(Passing.CONTEXT, "");
        Parameter site = new Parameter(Passing.BOXED, Asm.getInternalName(PropertySite.class));
        Parameter object = new Parameter(Passing.TAG, Asm.OBJECT);
        Parameter number = new Parameter(Passing.INT, "");
        Parameter flag = new Parameter(Passing.BOOLEAN, "");
        String owner = accessor.field().layout().replace('.', '/');
        String name = accessor.kind().name().toLowerCase(Locale.ROOT) + "$"
                + accessor.field().number();
        boolean unboxed = accessor.field().getUnboxedType() != 0;
        return switch (accessor.kind()) {
            case GET ->
                new CallSignature(
                        owner,
                        name,
                        Asm.getDescriptor(Object.class, Context.class, PropertySite.class, Object.class, int.class),
                        true,
                        List.of(context, site, object, number),
                        accessor.field().mayBeNumber() ? ReturnKind.TAGGED : ReturnKind.BOXED,
                        Types.MIXED,
                        0,
                        Effect.ANY,
                        Result.UNOWNED,
                        false);
            case SET ->
                new CallSignature(
                        owner,
                        name,
                        Asm.getDescriptor(
                                Object.class,
                                Context.class,
                                PropertySite.class,
                                Object.class,
                                Object.class,
                                long.class,
                                boolean.class),
                        true,
                        List.of(context, site, object, new Parameter(Passing.TAGGED, Asm.OBJECT), flag),
                        unboxed ? ReturnKind.TAGGED : ReturnKind.BOXED,
                        Types.MIXED,
                        0,
                        Effect.REENTERS,
                        Result.BORROWED,
                        false);
            case FETCH_FOR_WRITE ->
                new CallSignature(
                        owner,
                        name,
                        Asm.getDescriptor(Object.class, PropertySite.class, Object.class, int.class, boolean.class),
                        true,
                        List.of(site, object, number, flag),
                        ReturnKind.BOXED,
                        Types.MIXED,
                        0,
                        Effect.ANY,
                        Result.UNOWNED,
                        false);
        };
    }
}
