package phpjvm.stdlib.standard.stream;

import java.util.HexFormat;

/** Decodes HTTP's chunked transfer coding incrementally. After a malformed chunk, the input is passed through. */
public final class ChunkedDecoder {
    private enum State {
        START,
        SIZE,
        EXTENSION,
        BODY,
        BODY_END,
        TRAILER_START,
        TRAILER,
        FINISHED,
        MALFORMED
    }

    private State state = State.START;
    private long remaining;

    /** Returns the content bytes in {@code input}. */
    public String decodeInput(String input) {
        StringBuilder content = new StringBuilder();
        for (int i = 0; i < input.length(); ) {
            if (state == State.BODY) {
                int count = (int) Math.min(remaining, input.length() - i);
                content.append(input, i, i + count);
                i += count;
                remaining -= count;
                if (remaining == 0) state = State.BODY_END;
            } else {
                state = getNextState(input.charAt(i));
                if (state == State.MALFORMED)
                    return content.append(input, i, input.length()).toString();
                i++;
            }
        }
        return content.toString();
    }

    private State getNextState(char c) {
        if ((state == State.START || state == State.SIZE) && HexFormat.isHexDigit(c)) {
            if (remaining > Long.MAX_VALUE / 16) return State.MALFORMED;
            remaining = remaining * 16 + HexFormat.fromHexDigit(c);
            return State.SIZE;
        }
        return switch (state) {
            case START -> State.MALFORMED;
            case SIZE, EXTENSION -> c != '\n' ? State.EXTENSION : remaining == 0 ? State.TRAILER_START : State.BODY;
            case BODY_END -> c == '\r' ? State.BODY_END : c == '\n' ? State.START : State.MALFORMED;
            case TRAILER_START -> c == '\r' ? State.TRAILER_START : c == '\n' ? State.FINISHED : State.TRAILER;
            case TRAILER -> c == '\n' ? State.TRAILER_START : State.TRAILER;
            case BODY, FINISHED, MALFORMED -> state;
        };
    }

    /** Returns true after the last chunk and its trailer section. */
    public boolean isFinished() {
        return state == State.FINISHED;
    }

    public boolean isMalformed() {
        return state == State.MALFORMED;
    }
}
