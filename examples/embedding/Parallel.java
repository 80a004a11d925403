package embedding;

import java.util.List;
import java.util.function.Function;
import phpjvm.api.PhpContext;
import phpjvm.api.PhpHandle;
import phpjvm.api.PhpProgram;

/** Uses a PHP function in a parallel stream. A context runs one call at a time, whichever threads make them. */
public final class Parallel {
    public static void main(String[] arguments) {
        try (PhpContext php = PhpProgram.empty().start()) {
            PhpHandle closure = (PhpHandle) php.eval("""
                    return fn (string $title): string => strtolower(strtr($title, ['é' => 'e', ' ' => '-']));""");
            @SuppressWarnings("unchecked")
            Function<String, String> toSlug = closure.as(Function.class);
            List<String> titles = List.of("Café au lait", "Green tea", "Hot chocolate");
            System.out.println(titles.parallelStream().map(toSlug).toList());
        }
    }
}
