/**
 * A build step that rewrites the runtime's class files to control HotSpot's inlining. It never changes behavior, and
 * depends on no other module.
 */
package phpjvm.tuning;
