/** The Maven goal that packages a PHP program as a jar. */
package phpjvm.maven;
