package phpjvm.worker;

/** The result of routing a request. All paths are byte strings. */
sealed interface Route {
    /**
     * Runs the PHP file at the canonical path {@code file}.
     *
     * @param name the URL path of the script
     * @param pathInfo the part of the request's path that does not name the script; may be empty
     */
    record Script(String documentRoot, String file, String name, String pathInfo) implements Route {}

    /** Sends the file at {@code file}, from the jar if {@code isBundled}. */
    record StaticFile(String file, boolean isBundled) implements Route {}

    record Redirect(String location) implements Route {}

    record NotFound() implements Route {}
}
