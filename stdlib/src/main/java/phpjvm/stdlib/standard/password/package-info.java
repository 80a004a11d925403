/** The password_* functions and crypt(). */
package phpjvm.stdlib.standard.password;
