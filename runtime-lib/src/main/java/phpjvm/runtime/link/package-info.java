/**
 * The class linker: inheritance, traits, interfaces, variance checks and property slot allocation. It runs its steps in
 * PHP's order, which determines the order of members and which of several errors is reported.
 */
package phpjvm.runtime.link;
