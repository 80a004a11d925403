/** The bcmath extension: arbitrary-precision decimal arithmetic on BigDecimal. */
package phpjvm.stdlib.bcmath;
