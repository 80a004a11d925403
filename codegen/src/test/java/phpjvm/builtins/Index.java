package phpjvm.builtins;

import phpjvm.runtime.builtin.Builtins;

/** An empty index of built-ins. The real one is generated from the standard library, which depends on this module. */
public final class Index implements Builtins.Index {
    @Override
    public String getBucket(int number) {
        return "";
    }
}
