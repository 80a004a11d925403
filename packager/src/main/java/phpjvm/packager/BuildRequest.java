package phpjvm.packager;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import phpjvm.codegen.CompileOptions;
import phpjvm.packager.discovery.IncludeExcludeFilter;
import phpjvm.packager.discovery.Script;

/**
 * The inputs of a build.
 *
 * @param output the jar or directory to write, as a byte string; a relative path starts at the working directory
 * @param writesDirectory whether {@code output} is a class directory instead of a jar
 * @param open whether to include the compiler and all built-ins, even if the program appears not to need them
 * @param serves whether the jar is an HTTP server for {@code script}
 * @param extensions the names of extensions to include, even if the program does not reference them
 * @param libraries the jars and class directories to merge into the output, if the program calls Java
 * @param environment the environment variables that locate the user's git configuration
 */
public record BuildRequest(
        Script script,
        CompileOptions options,
        IncludeExcludeFilter filter,
        String output,
        boolean writesDirectory,
        boolean open,
        boolean serves,
        List<String> extensions,
        List<Path> libraries,
        Map<String, String> environment) {}
