package phpjvm.property.compiler;

/** The output, one byte per char, and the exit code of a program run. */
record Outcome(String output, int exitCode) {
    @Override
    public String toString() {
        return output + "exit code " + exitCode + "\n";
    }
}
