package phpjvm.cli.run;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import phpjvm.codegen.CompileOptions;
import phpjvm.frontend.lower.LazyCalls;
import phpjvm.frontend.source.SourceFile;
import phpjvm.packager.discovery.Script;
import phpjvm.runtime.Execution;
import phpjvm.runtime.Host;
import phpjvm.runtime.value.Bytes;

final class InternalErrorTest {
    @Test
    void internalErrorReportsFileAndFunction() throws InterruptedException {
        OutputStream failingStream = new OutputStream() {
            @Override
            public void write(int ignored) {
                throw new IllegalStateException("planted");
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Host host = new Host(
                InputStream.nullInputStream(), failingStream, err, false, List.of("shop.php"), Map.of(), Path.of("/"));
        String code = "<?php class Cart { static function show() {\n fwrite(STDOUT, 'x'); } }\n Cart::show();";
        Script script = new Script(new SourceFile("/shop.php", code), "/", Map.of());
        CompileOptions options = CompileOptions.of(LazyCalls.EVERYWHERE);
        assertEquals(70, new Execution(script.createContext(options, host), "/shop.php").runAndWait());
        assertEquals("""
                phpjvm: internal error in /shop.php on line 2, in Cart::show(): java.lang.IllegalStateException: planted
                This is a bug in phpjvm. Please report it, with the output under -d phpjvm.check_counts=1.
                """, Bytes.of(err.toByteArray()));
    }
}
