/** The read-only part of the phar extension: phar, tar and zip archives, and the phar:// wrapper. */
@BuiltinExtension(value = "Phar", stringPrefixes = "phar://")
package phpjvm.extensions.phar;

import phpjvm.runtime.annotation.BuiltinExtension;
