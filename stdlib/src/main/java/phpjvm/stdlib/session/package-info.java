/**
 * The session extension. Session files have PHP's names, format and flock() locking, so phpjvm and PHP can share a save
 * path. A session never outlives the request that started it.
 */
package phpjvm.stdlib.session;
