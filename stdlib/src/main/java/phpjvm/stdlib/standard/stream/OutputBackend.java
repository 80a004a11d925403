package phpjvm.stdlib.standard.stream;

import phpjvm.runtime.Output;

/** The backend of php://output, which writes through the output buffers like echo. */
final class OutputBackend extends StreamBackend {
    private final Output output;

    OutputBackend(Output output) {
        this.output = output;
    }

    @Override
    public String getStreamType() {
        return "Output";
    }

    @Override
    protected int read(byte[] target, int offset, int length) {
        eof = true;
        return FAILED;
    }

    @Override
    protected int write(String bytes) {
        output.write(bytes);
        return bytes.length();
    }
}
