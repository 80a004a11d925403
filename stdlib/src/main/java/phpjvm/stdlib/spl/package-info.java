/**
 * PHP's SPL extension: its interfaces, exceptions and autoloading functions, and the base classes of its containers and
 * iterators.
 */
package phpjvm.stdlib.spl;
