package phpjvm.runtime.error;

/**
 * Every exception handler of compiled code starts with a call to this class. HotSpot replaces code after a reference to
 * an unloaded class with an uncommon trap, so handlers affect neither code size nor escape analysis until one runs.
 */
public final class ColdHandlerMarker {
    private ColdHandlerMarker() {}

    public static void enterHandler() {}
}
