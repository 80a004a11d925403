/** CSS selectors for {@code querySelector()} and its relatives, compiled to predicates on elements. */
package phpjvm.stdlib.dom.css;
