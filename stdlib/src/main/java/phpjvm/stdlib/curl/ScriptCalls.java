package phpjvm.stdlib.curl;

/** Runs the parts of a transfer that touch PHP values or the context on the script's thread. */
interface ScriptCalls {
    /** For a transfer that already runs on that thread. */
    ScriptCalls DIRECT = new ScriptCalls() {
        @Override
        public <T> T callOnScriptThread(Action<T> action) throws CurlException {
            return action.runAction();
        }
    };

    interface Action<T> {
        T runAction() throws CurlException;
    }

    <T> T callOnScriptThread(Action<T> action) throws CurlException;
}
