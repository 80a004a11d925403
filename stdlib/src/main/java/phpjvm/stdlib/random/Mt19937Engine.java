package phpjvm.stdlib.random;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;

/** PHP's Random\Engine\Mt19937. */
@BuiltinClass(value = "Random\\Engine\\Mt19937", interfaces = "Random\\Engine", flags = SeededEngine.FLAGS)
public final class Mt19937Engine extends SeededEngine {
    private final MersenneTwister twister = new MersenneTwister();

    public Mt19937Engine(PhpClass cls) {
        super(cls);
    }

    @Builtin("__construct")
    public void construct(@Default("null") @Nullable Long seed, @Default("MT_RAND_MT19937") long mode) {
        if (!isMode(mode))
            throw BuiltinErrors.newArgumentValueError(2, "must be either MT_RAND_MT19937 or MT_RAND_PHP");
        RandomFunctions.seedTwister(twister, seed, mode);
    }

    private static boolean isMode(long mode) {
        return mode == RandomFunctions.MT_RAND_MT19937 || mode == RandomFunctions.MT_RAND_PHP;
    }

    @Builtin("generate")
    public String generate() {
        return twister.nextBytes();
    }

    @Override
    RandomSource getSource() {
        return twister;
    }

    @Override
    PhpArray getState() {
        PhpArray state = new PhpArray();
        for (int word : twister.words) state.append(formatHexWord(word, Integer.BYTES));
        state.appendInt(twister.nextIndex);
        state.appendInt(twister.legacy ? RandomFunctions.MT_RAND_PHP : RandomFunctions.MT_RAND_MT19937);
        return state;
    }

    @Override
    boolean restoreState(PhpArray state) {
        int count = MersenneTwister.WORDS;
        long[] words = parseHexWords(state, count, Integer.BYTES);
        if (words == null || state.size() != count + 2) return false;
        if (!(state.get(count) instanceof Long used) || used < 0 || used > count) return false;
        if (!(state.get(count + 1L) instanceof Long mode) || !isMode(mode)) return false;
        for (int i = 0; i < count; i++) twister.words[i] = (int) words[i];
        twister.nextIndex = used.intValue();
        twister.legacy = mode == RandomFunctions.MT_RAND_PHP;
        return true;
    }
}
