/** PHP's calendar extension, which converts dates through Julian day numbers. Day 0 and the date 0/0/0 mean "out of range". */
package phpjvm.stdlib.calendar;
