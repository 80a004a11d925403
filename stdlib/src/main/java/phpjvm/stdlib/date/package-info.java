/**
 * PHP's date extension: parsing, formatting and calendar arithmetic on 64-bit timestamps. The PHP objects wrap
 * immutable values, and only DateState holds per-context state.
 */
package phpjvm.stdlib.date;
