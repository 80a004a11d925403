package phpjvm.frontend.lint;

import phpjvm.frontend.ast.Node;

/** Receives the warnings for one file. */
interface WarningSink {
    void reportWarning(Node node, String message, String hint);
}
