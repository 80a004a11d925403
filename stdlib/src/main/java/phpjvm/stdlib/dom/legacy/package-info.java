/** The DOM* classes. They expose libxml2's behaviour, including its handling of namespace declarations. */
package phpjvm.stdlib.dom.legacy;
