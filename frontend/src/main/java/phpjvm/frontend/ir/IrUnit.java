package phpjvm.frontend.ir;

import java.util.Map;
import phpjvm.frontend.program.Layout;
import phpjvm.runtime.decl.UnitInfo;

/**
 * The IR of one file.
 *
 * @param jvmPackage the package of its generated classes
 * @param bodies the function bodies by function id; abstract methods have none
 * @param layouts the object layouts by class id, for the classes that have their own JVM class
 */
public record IrUnit(
        String jvmPackage,
        String fileName,
        UnitInfo info,
        Map<Integer, IrFunction> bodies,
        Map<Integer, Layout> layouts) {}
