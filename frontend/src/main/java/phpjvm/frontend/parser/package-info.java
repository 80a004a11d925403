/**
 * A recursive-descent parser with one class for each part of the grammar. It resolves names, stops at the first syntax
 * error, and reports that error with PHP's message and line.
 */
package phpjvm.frontend.parser;
