/**
 * A MySQL and MariaDB client for mysqli and PDO. MariaDB Connector/J connects, authenticates, encrypts and frames
 * packets. Commands go through its message interface rather than JDBC's statements, which would transcode PHP's byte
 * strings and reformat values.
 */
package phpjvm.extensions.mysqli.client;
