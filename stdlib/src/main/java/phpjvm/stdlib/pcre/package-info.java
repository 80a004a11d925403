/** The preg functions, implemented on the regex module. */
package phpjvm.stdlib.pcre;
