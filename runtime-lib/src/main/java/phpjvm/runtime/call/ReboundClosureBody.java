package phpjvm.runtime.call;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.ArrayStorage;

/** A closure body in another class scope than it was created in. It records each call, so that traces show that scope. */
final class ReboundClosureBody extends FunctionBody {
    private final FunctionBody target;

    ReboundClosureBody(FunctionBody target) {
        super(target.function);
        this.target = target;
    }

    @Override
    public Object call0(@Nullable Object self) {
        return callN(self, ArrayStorage.NO_VALUES);
    }

    @Override
    public Object callN(@Nullable Object self, @Nullable Object[] arguments) {
        int record = FrameRecords.enterBody(this, self, ArrayStorage.NO_VALUES);
        try {
            return target.callN(self, arguments);
        } finally {
            FrameRecords.leaveFrame(context, record);
        }
    }

    @Override
    public Object resumeFrame(HeapFrame frame) {
        int record = FrameRecords.enterBody(this, null, ArrayStorage.NO_VALUES);
        try {
            return target.resumeFrame(frame);
        } finally {
            FrameRecords.leaveFrame(context, record);
        }
    }

    @Override
    public String getOwnedVariableSlots() {
        return target.getOwnedVariableSlots();
    }

    @Override
    public String getSuspensionLines() {
        return target.getSuspensionLines();
    }

    @Override
    public String getOwnedTempSlots(int state) {
        return target.getOwnedTempSlots(state);
    }
}
