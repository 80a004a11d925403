package embedding;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import phpjvm.api.PhpCallback;
import phpjvm.api.PhpContext;
import phpjvm.api.PhpException;
import phpjvm.api.PhpExitException;
import phpjvm.api.PhpHandle;
import phpjvm.api.PhpProgram;

/** Calls PHP from Java. Its argument is cart.php, or a jar that was built from it. */
public final class Shop {
    private static final Map<String, Integer> PRICES = Map.of("tea", 350, "cake", 420);

    private Shop() {}

    public static void main(String[] arguments) throws IOException {
        Path file = Path.of(arguments[0]);
        PhpProgram program = arguments[0].endsWith(".jar") ? PhpProgram.load(file) : PhpProgram.compile(file);
        try (PhpContext php = program.start();
                PhpHandle cart = php.create("Cart")) {
            cart.call("add", "tea", 2);
            cart.call("add", "cake", 1);
            System.out.println(php.capture(() -> cart.call("show")).lines().toList());

            PhpCallback priceOf = given -> PRICES.get((String) given.get(0));
            System.out.println("total: " + php.call("withTax", cart.call("total", priceOf)));

            long sum = php.batch(() -> IntStream.range(0, 100_000)
                    .mapToLong(cents -> (Long) php.call("withTax", cents))
                    .sum());
            System.out.println("sum of a batch: " + sum);

            try {
                cart.call("add", "tea", 0);
            } catch (PhpException e) {
                System.out.println(e.className() + " on line " + e.line() + ": " + e.getMessage());
            }

            try {
                php.call("exit", 3);
            } catch (PhpExitException exit) {
                System.out.println("PHP has exited with " + exit.status() + ", and Java goes on");
            }
        }
    }
}
