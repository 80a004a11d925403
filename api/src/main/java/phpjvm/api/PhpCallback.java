package phpjvm.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Java code that PHP sees as a Closure. It runs on the context's thread, and may use the context. An exception that it
 * throws becomes a PHP RuntimeException.
 */
@FunctionalInterface
public interface PhpCallback {
    /**
     * Handles in {@code arguments}, and handles obtained during the call, are closed when it returns; see
     * {@link PhpHandle#keep}.
     */
    @Nullable
    Object call(List<@Nullable Object> arguments) throws Exception;
}
