package phpjvm.cli.run;

import java.util.List;
import phpjvm.codegen.CompileOptions;
import phpjvm.codegen.ProgramCompiler;
import phpjvm.packager.discovery.Script;
import phpjvm.runtime.Context;
import phpjvm.runtime.Execution;
import phpjvm.runtime.Host;
import phpjvm.runtime.launch.ProcessRun;

/** Compiles a script in memory and runs it. */
public final class ScriptRun {
    private ScriptRun() {}

    /** Runs {@code script} as the main script of the process, with the user's cache. Returns the exit code. */
    public static int runScript(Script script, CompileOptions options, Host host) throws InterruptedException {
        CacheDirectory directory = CacheDirectory.ofUser(host.environment);
        CachedCode cached = directory == null ? null : new CachedCode(script, options, directory);
        Context context =
                cached == null ? script.createContext(options, host) : script.createContext(cached, options, host);
        int exitCode = ProcessRun.runScript(context, script.source().getPath());
        if (cached != null) cached.saveEntry();
        return exitCode;
    }

    /** Compiles {@code script} without running it, as {@code php -l} does. Returns the exit code. */
    public static int lintScript(Script script, CompileOptions options, Host host) throws InterruptedException {
        String name = script.source().getPath();
        Context context = script.createContext(new ProgramCompiler(List.of(), options), options, host);
        Runnable declare = () -> context.units.declareUnit(
                context.program.compileSource(script.source().getText(), name, false), name);
        return new Execution(context, null, declare).runAndWait();
    }
}
