package phpjvm.property.compiler;

import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/**
 * Fixes a property's seed, and applies {@code -Dproperty.seed}, {@code -Dproperty.programs} and
 * {@code -Dproperty.shrinking}.
 */
public final class FixedSeedHook implements AroundPropertyHook {
    @Override
    public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
        context.attributes().setSeed(System.getProperty("property.seed", "1"));
        Integer programs = Integer.getInteger("property.programs");
        if (programs != null) context.attributes().setTries(programs);
        context.attributes().setShrinking(ShrinkingMode.valueOf(System.getProperty("property.shrinking", "FULL")));
        return property.execute();
    }

    @Override
    public PropagationMode propagateTo() {
        return PropagationMode.ALL_DESCENDANTS;
    }
}
