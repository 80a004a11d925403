package phpjvm.stdlib.random;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.BufferedString;
import phpjvm.stdlib.standard.var.ObjectViews;

/** PHP's Random\Randomizer, which generates ints, floats, bytes and permutations from an engine. */
@BuiltinClass(
        value = "Random\\Randomizer",
        flags = SeededEngine.FLAGS | Flags.NOT_CLONEABLE,
        properties =
                @BuiltinClass.Prop(
                        name = "engine",
                        type = "Random\\Engine",
                        flags = Flags.PUBLIC | Flags.READONLY | Flags.PROTECTED_SET))
public final class Randomizer extends PhpObject {
    private @Nullable RandomSource source;

    /** An engine written in PHP. */
    private static final class UserSource extends RandomSource {
        private final PhpObject engine;
        private int width;

        UserSource(PhpObject engine) {
            this.engine = engine;
        }

        @Override
        long nextBits() {
            String bytes = BufferedString.toFlatString(engine.callMethod("generate"));
            if (bytes.isEmpty())
                throw Errors.newException(
                        "Random\\BrokenRandomEngineError", "A random engine must return a non-empty string");
            width = Math.min(bytes.length(), Long.BYTES);
            return readLittleEndian(bytes, 0);
        }

        @Override
        int getResultSize() {
            return width;
        }
    }

    public Randomizer(PhpClass cls) {
        super(cls);
    }

    @Builtin("__construct")
    public void construct(@PhpType("?Random\\Engine") @Default("null") Object engine) {
        if (source != null) throw Errors.newError("Cannot modify readonly property Random\\Randomizer::$engine");
        setEngine(
                engine instanceof PhpObject provided
                        ? provided
                        : getContext()
                                .classes
                                .requireClass("Random\\Engine\\Secure")
                                .instantiate());
    }

    private void setEngine(PhpObject engine) {
        setPropertyUnchecked("engine", engine);
        if (engine instanceof SeededEngine seeded) source = seeded.getSource();
        else
            source = engine.cls.isSubtypeOf("Random\\Engine\\Secure")
                    ? getContext().getState(SecureSource.class)
                    : new UserSource(engine);
    }

    private RandomSource getSource() {
        if (source == null)
            throw Errors.newError(
                    "Typed property Random\\Randomizer::$engine must not be accessed before initialization");
        return source;
    }

    @Builtin("nextInt")
    public long nextInt() {
        return getSource().nextBits() >>> 1;
    }

    @Builtin("nextFloat")
    public double nextFloat() {
        return (double) (getSource().gatherBits(Long.BYTES) >>> 11) * 0x1p-53;
    }

    @Builtin("getFloat")
    public double getFloat(
            double min,
            double max,
            @PhpType("Random\\IntervalBoundary") @Default("Random\\IntervalBoundary::ClosedOpen") @Nullable
                    Object boundary) {
        if (!Double.isFinite(min) || !Double.isFinite(max))
            throw BuiltinErrors.newArgumentValueError(Double.isFinite(min) ? 2 : 1, "must be finite");
        String ends = boundary instanceof PhpObject boundaryCase ? ObjectViews.getCaseName(boundaryCase) : "ClosedOpen";
        boolean closed = ends.equals("ClosedClosed");
        if (closed ? max < min : max <= min)
            throw BuiltinErrors.newArgumentValueError(
                    2, "must be greater than " + (closed ? "or equal to " : "") + "argument #1 ($min)");
        double sample =
                FloatInterval.sampleFloat(getSource(), min, max, ends.startsWith("Closed"), ends.endsWith("Closed"));
        if (Double.isNaN(sample))
            throw Errors.newValueError(
                    "The given interval is empty, there are no floats between argument #1 ($min) and argument #2 ($max)");
        return sample;
    }

    @Builtin("getInt")
    public long getInt(long min, long max) {
        if (max < min)
            throw BuiltinErrors.newArgumentValueError(2, "must be greater than or equal to argument #1 ($min)");
        return getSource() instanceof MersenneTwister twister
                ? twister.nextMtRand(min, max)
                : getSource().nextInRange(min, max);
    }

    @Builtin("getBytes")
    public String getBytes(long length) {
        int byteCount = RandomFunctions.checkLength(1, length);
        StringBuilder bytes = new StringBuilder(byteCount);
        while (bytes.length() < byteCount) bytes.append(getSource().nextBytes());
        return bytes.substring(0, byteCount);
    }

    @Builtin("getBytesFromString")
    public String getBytesFromString(String string, long length) {
        if (string.isEmpty()) throw BuiltinErrors.newArgumentValueError(1, "must not be empty");
        int byteCount = RandomFunctions.checkLength(2, length);
        StringBuilder bytes = new StringBuilder(byteCount);
        int last = string.length() - 1;
        while (last > 0xFF && bytes.length() < byteCount)
            bytes.append(string.charAt((int) getSource().nextInRange(0, last)));
        // For at most 256 characters, each random byte is one rejection-sampling attempt.
        int mask = Math.max(Integer.highestOneBit(last) * 2 - 1, 0);
        int failures = 0;
        while (bytes.length() < byteCount) {
            String candidates = getSource().nextBytes();
            for (int i = 0; i < candidates.length() && bytes.length() < byteCount; i++) {
                int index = candidates.charAt(i) & mask;
                failures = index > last ? failures + 1 : 0;
                if (failures > RandomSource.MAX_ATTEMPTS) throw RandomSource.createBrokenEngineError();
                if (failures == 0) bytes.append(string.charAt(index));
            }
        }
        return bytes.toString();
    }

    @Builtin("shuffleArray")
    public PhpArray shuffleArray(PhpArray array) {
        return getSource().shuffleElements(array);
    }

    @Builtin("shuffleBytes")
    public String shuffleBytes(String bytes) {
        return getSource().shuffleElements(bytes);
    }

    @Builtin("pickArrayKeys")
    public PhpArray pickArrayKeys(PhpArray array, long num) {
        return getSource().pickKeys(array, num);
    }

    @Builtin("__serialize")
    public PhpArray serialize() {
        return PhpArray.of(toArray());
    }

    @Builtin("__unserialize")
    public void unserialize(PhpArray data) {
        Object engine = data.size() == 1 && data.get(0) instanceof PhpArray properties && properties.size() == 1
                ? properties.get("engine")
                : null;
        if (source != null || !(engine instanceof PhpObject object) || !object.cls.isSubtypeOf("Random\\Engine"))
            throw SeededEngine.createInvalidDataException(this);
        setEngine(object);
    }
}
