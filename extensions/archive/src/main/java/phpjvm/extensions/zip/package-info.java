/** The zip extension: ZipArchive and the zip:// wrapper. Changes are kept in memory and written by close(). */
@BuiltinExtension(value = "zip", stringPrefixes = "zip://")
package phpjvm.extensions.zip;

import phpjvm.runtime.annotation.BuiltinExtension;
