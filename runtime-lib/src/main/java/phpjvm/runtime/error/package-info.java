/**
 * Diagnostics, exceptions, stack traces and the discard of uncaught exceptions. Compiled code catches only
 * {@code UnwindException}; a {@code FatalError} bypasses all cleanup.
 */
package phpjvm.runtime.error;
