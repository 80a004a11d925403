package phpjvm.runtime;

/**
 * A thread that runs PHP code. It has a large stack and refers to its context, so that operations need no context
 * parameter.
 */
public final class PhpThread extends Thread {
    /** Allows several hundred thousand nested calls, yet infinite recursion overflows within seconds. */
    static final long STACK_BYTES = 160L << 20;

    public Context context;

    private Runnable task;

    public PhpThread(Context context, Runnable task, String name) {
        this(context, task, name, STACK_BYTES);
    }

    public PhpThread(Context context, Runnable task, String name, long stackBytes) {
        super(null, null, name, stackBytes);
        this.context = context;
        this.task = task;
        setDaemon(true);
    }

    /**
     * Clears the fields on exit: a thread that terminates on an exhausted heap may stay reachable, and must not retain
     * the context.
     */
    @Override
    @SuppressWarnings("NullAway") // Nothing reads the fields once the task is over.
    public void run() {
        try {
            task.run();
        } finally {
            task = null;
            context = null;
        }
    }
}
