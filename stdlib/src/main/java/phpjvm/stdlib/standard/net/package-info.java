/**
 * Sockets, TLS and name resolution. Sockets are system descriptors, so stream_select() and proc_open() accept them like
 * pipes. The classes below the built-in functions use no context, so curl's transfer threads can call them.
 */
package phpjvm.stdlib.standard.net;
