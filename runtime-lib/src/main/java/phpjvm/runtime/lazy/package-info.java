/** Run-time support for {@code lazy} parameters: the thunk that evaluates an argument at most once. */
package phpjvm.runtime.lazy;
