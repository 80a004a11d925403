/** The environment, the clock, sleeping and command line options. */
package phpjvm.stdlib.standard.system;
