/** The json extension: an encoder and a decoder that operate on byte strings. */
package phpjvm.stdlib.json;
