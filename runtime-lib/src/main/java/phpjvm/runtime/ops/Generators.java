package phpjvm.runtime.ops;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.Running;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.call.Generator;
import phpjvm.runtime.call.HeapFrame;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.gc.RefCounts;

/** The prologue of a generator function. */
public final class Generators {
    private Generators() {}

    /** The caller of the generator function owns the result; {@code frame} only borrows it. */
    @Operation(returns = Types.NATIVE)
    public static Generator newGenerator(@Running FunctionBody running, HeapFrame frame, @Nullable Object self) {
        return RefCounts.retainAndGet(new Generator(running.function.getBody(), frame, self));
    }
}
