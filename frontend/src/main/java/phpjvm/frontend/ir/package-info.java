/**
 * The intermediate representation: a control-flow graph for each function, in which every instruction names its
 * exception handler. It is not in SSA form, and it does not depend on ASM.
 */
package phpjvm.frontend.ir;
