/**
 * What database extensions implement and share: PDO's driver interface, connection lifetimes and the SQL scanner. All
 * strings are PHP byte strings.
 */
package phpjvm.stdlib.pdo.driver;
