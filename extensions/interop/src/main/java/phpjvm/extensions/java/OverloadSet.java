package phpjvm.extensions.java;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import phpjvm.extensions.java.convert.Coercion;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.value.Bytes;

/** The methods of one name, or the constructors, of a class. Chooses among them by the arguments of a call. */
final class OverloadSet {
    final String name;
    final List<Executable> candidates;
    private volatile @Nullable CallLinker linker;

    /** The chosen overload. If {@code isSpread} is true, the trailing arguments form its varargs array. */
    record Choice(Executable executable, boolean isSpread) {
        Class<?> getParameterType(int index) {
            Class<?>[] types = executable.getParameterTypes();
            return isSpread && index >= types.length - 1 ? types[types.length - 1].componentType() : types[index];
        }
    }

    OverloadSet(String name, List<Executable> overloads) {
        this.name = name;
        // A bridge such as compareTo(Object) would accept arguments that its method rejects.
        this.candidates = overloads.stream()
                .filter(candidate -> !candidate.isSynthetic()
                        || overloads.stream().noneMatch(other -> !other.isSynthetic() && isBridgeOf(candidate, other)))
                .sorted(Comparator.comparing(Executable::toString))
                .toList();
    }

    private static boolean isBridgeOf(Executable bridge, Executable method) {
        return bridge.getParameterCount() == method.getParameterCount()
                && isAsSpecific(new Choice(method, false), new Choice(bridge, false), method.getParameterCount());
    }

    CallLinker getLinker() {
        CallLinker existing = linker;
        // If two threads race, either linker works.
        if (existing == null) {
            existing = new CallLinker();
            linker = existing;
        }
        return existing;
    }

    /** As in Java, varargs are spread only if no overload matches without that. {@code label} names the method. */
    Choice chooseOverload(@Nullable Object[] arguments, Coercion coercion, String label) {
        List<Choice> best = findCheapest(arguments, false);
        if (best.isEmpty()) best = findCheapest(arguments, true);
        for (Choice choice : best)
            if (best.stream().allMatch(other -> isAsSpecific(choice, other, arguments.length))) return choice;
        Stream<Executable> listed =
                best.isEmpty() ? candidates.stream() : best.stream().map(Choice::executable);
        throw Errors.newTypeError(label
                + Bytes.fromJava("(): " + (best.isEmpty() ? "No" : "More than one") + " overload takes "
                        + Stream.of(arguments).map(coercion::describeValue).collect(Collectors.joining(", ", "(", ")"))
                        + "; the candidates take "
                        + listed.map(OverloadSet::describeParameters).collect(Collectors.joining(", "))));
    }

    private List<Choice> findCheapest(@Nullable Object[] arguments, boolean isSpread) {
        List<Choice> best = new ArrayList<>();
        long bestCost = ConversionCost.IMPOSSIBLE - 1;
        for (Executable candidate : candidates) {
            int count = candidate.getParameterCount();
            if (isSpread ? !candidate.isVarArgs() || arguments.length < count - 1 : arguments.length != count) continue;
            Choice choice = new Choice(candidate, isSpread);
            long cost = 0;
            for (int i = 0; i < arguments.length; i++)
                cost += ConversionCost.getCost(arguments[i], choice.getParameterType(i));
            if (cost < bestCost) best.clear();
            if (cost <= bestCost) best.add(choice);
            bestCost = Math.min(cost, bestCost);
        }
        return best;
    }

    private static boolean isAsSpecific(Choice choice, Choice other, int argumentCount) {
        return IntStream.range(0, argumentCount)
                .allMatch(i -> other.getParameterType(i).isAssignableFrom(choice.getParameterType(i)));
    }

    private static String describeParameters(Executable executable) {
        return Stream.of(executable.getParameterTypes())
                .map(Class::getSimpleName)
                .collect(Collectors.joining(", ", "(", ")"));
    }

    static Class<?> getResultType(Executable executable) {
        return executable instanceof Method method ? method.getReturnType() : executable.getDeclaringClass();
    }
}
