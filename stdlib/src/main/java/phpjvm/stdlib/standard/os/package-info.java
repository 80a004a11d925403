/**
 * The system calls that the JDK does not expose, through the foreign function API. Linking the first call takes tens of
 * milliseconds, so reading and writing files never enters this package.
 */
package phpjvm.stdlib.standard.os;
