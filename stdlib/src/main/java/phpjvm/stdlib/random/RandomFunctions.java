package phpjvm.stdlib.random;

import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.RequestSnapshot;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.value.Ref;
import phpjvm.stdlib.standard.string.Sizes;

/** The functions that use the context's global Mersenne Twister or the operating system's random source. */
public final class RandomFunctions {
    @BuiltinConstant
    public static final long MT_RAND_MT19937 = 0;

    @BuiltinConstant(deprecated = "since 8.3, as it uses a biased non-standard variant of Mt19937")
    public static final long MT_RAND_PHP = 1;

    private RandomFunctions() {}

    /** The Mersenne Twister of the functions that take no engine. */
    public static final class GlobalGenerator implements RequestSnapshot.Restorable {
        private final MersenneTwister twister = new MersenneTwister();

        /** True if the current request set the seed, in which case the generator is reseeded for the next request. */
        private boolean seeded;

        public GlobalGenerator(Context context) {
            twister.setSeed(ThreadLocalRandom.current().nextLong());
        }

        @Override
        public Runnable captureState(RequestSnapshot checkpoint) {
            seeded = false;
            return () -> {
                if (seeded) seedTwister(twister, null, MT_RAND_MT19937);
                seeded = false;
            };
        }
    }

    private static MersenneTwister getTwister(Context context) {
        return context.getState(GlobalGenerator.class).twister;
    }

    @Builtin({"mt_srand", "srand"})
    public static void mtSrand(
            Context context, @Default("null") @Nullable Long seed, @Default("MT_RAND_MT19937") long mode) {
        context.getState(GlobalGenerator.class).seeded = true;
        seedTwister(getTwister(context), seed, mode);
    }

    static void seedTwister(MersenneTwister twister, @Nullable Long seed, long mode) {
        twister.legacy = mode == MT_RAND_PHP;
        if (twister.legacy) Errors.raiseDeprecation("The MT_RAND_PHP variant of Mt19937 is deprecated");
        twister.setSeed(seed != null ? seed : ThreadLocalRandom.current().nextLong());
    }

    @Builtin("mt_rand")
    public static long mtRand(
            Context context,
            @PhpType("int") @Default("") @Nullable Long min,
            @PhpType("int") @Default("") @Nullable Long max) {
        if (min != null && max != null && max < min)
            throw BuiltinErrors.newArgumentValueError(2, "must be greater than or equal to argument #1 ($min)");
        return generateInt(getTwister(context), min, max);
    }

    @Builtin("rand")
    public static long rand(
            Context context,
            @PhpType("int") @Default("") @Nullable Long min,
            @PhpType("int") @Default("") @Nullable Long max) {
        return generateInt(getTwister(context), min, max);
    }

    private static long generateInt(MersenneTwister twister, @Nullable Long min, @Nullable Long max) {
        if (min == null && max == null) return twister.nextBits() >>> 1;
        if (min == null || max == null)
            throw Errors.newException(
                    "ArgumentCountError", BuiltinErrors.getFunctionName() + "() expects exactly 2 arguments, 1 given");
        return twister.nextMtRand(Math.min(min, max), Math.max(min, max));
    }

    @Builtin({"mt_getrandmax", "getrandmax"})
    public static long mtGetrandmax() {
        return MersenneTwister.MAX_VALUE;
    }

    @Builtin(value = "lcg_value", deprecated = "since 8.4, use \\Random\\Randomizer::getFloat() instead")
    public static double lcgValue() {
        return ThreadLocalRandom.current().nextDouble(Double.MIN_VALUE, 1);
    }

    @Builtin("random_bytes")
    public static String randomBytes(Context context, long length) {
        return context.getState(SecureSource.class).generateBytes(checkLength(1, length));
    }

    static int checkLength(int argument, long length) {
        if (length < 1) throw BuiltinErrors.newArgumentValueError(argument, "must be greater than 0");
        return Sizes.checkLength(length);
    }

    @Builtin("random_int")
    public static long randomInt(Context context, long min, long max) {
        if (min > max) throw BuiltinErrors.newArgumentValueError(1, "must be less than or equal to argument #2 ($max)");
        return context.getState(SecureSource.class).nextInRange(min, max);
    }

    @Builtin("shuffle")
    @PhpType("true")
    public static boolean shuffle(Context context, @PhpType("array") Ref array) {
        array.set(getTwister(context).shuffleElements((PhpArray) array.get()));
        return true;
    }

    @Builtin("str_shuffle")
    public static String strShuffle(Context context, String string) {
        return getTwister(context).shuffleElements(string);
    }

    @Builtin("array_rand")
    @PhpType("array|string|int")
    public static Object arrayRand(Context context, PhpArray array, @Default("1") long num) {
        PhpArray keys = getTwister(context).pickKeys(array, num);
        return num == 1 ? keys.getValueAt(keys.getFirstPosition()) : keys;
    }
}
