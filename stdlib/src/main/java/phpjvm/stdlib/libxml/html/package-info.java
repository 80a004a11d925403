/**
 * Parses and serializes HTML. Both parsers use the validator.nu tokenizer: the Dom\ classes build the tree of the HTML
 * standard, and DOMDocument builds libxml2's, which follows HTML 4.
 */
package phpjvm.stdlib.libxml.html;
