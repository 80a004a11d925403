package phpjvm.stdlib.spl.iterator;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Values;

/** Renders a tree of RecursiveIterators with ASCII line prefixes. */
@BuiltinClass(value = "RecursiveTreeIterator", parent = "RecursiveIteratorIterator", flags = Flags.NOT_CLONEABLE)
public class RecursiveTreeIterator extends RecursiveIteratorIterator {
    @BuiltinConstant
    public static final long BYPASS_CURRENT = 4;

    @BuiltinConstant
    public static final long BYPASS_KEY = 8;

    @BuiltinConstant
    public static final long PREFIX_LEFT = 0;

    @BuiltinConstant
    public static final long PREFIX_MID_HAS_NEXT = 1;

    @BuiltinConstant
    public static final long PREFIX_MID_LAST = 2;

    @BuiltinConstant
    public static final long PREFIX_END_HAS_NEXT = 3;

    @BuiltinConstant
    public static final long PREFIX_END_LAST = 4;

    @BuiltinConstant
    public static final long PREFIX_RIGHT = 5;

    private final String[] prefixParts = {"", "| ", "  ", "|-", "\\-", ""};
    private String postfix = "";

    public RecursiveTreeIterator(PhpClass cls) {
        super(cls);
    }

    @Builtin("__construct")
    public void constructTree(
            PhpObject iterator,
            @Default("RecursiveTreeIterator::BYPASS_KEY") long flags,
            @Default("CachingIterator::CATCH_GET_CHILD") long cachingIteratorFlags,
            @Default("RecursiveIteratorIterator::SELF_FIRST") long mode) {
        initialize(
                CachingIterator.createRecursive(getContext(), unwrapAggregate(iterator), cachingIteratorFlags),
                mode,
                flags);
    }

    @Builtin(value = "key", flags = Flags.TENTATIVE)
    @Override
    public Object key() {
        return (flags & BYPASS_KEY) != 0 ? getInnerKey() : addAffixes(Values.toStr(getInnerKey()));
    }

    @Builtin(value = "current", flags = Flags.TENTATIVE)
    @Override
    public Object current() {
        return (flags & BYPASS_CURRENT) != 0 ? getInnerValue() : addAffixes(getEntry());
    }

    private String addAffixes(String text) {
        return getPrefix() + text + postfix;
    }

    @Builtin(value = "getPrefix", flags = Flags.TENTATIVE)
    public String getPrefix() {
        StringBuilder prefix = new StringBuilder(prefixParts[(int) PREFIX_LEFT]);
        for (long level = 0; level <= getDepth(); level++) {
            PhpObject iterator = (PhpObject) getSubIterator(level);
            boolean hasNext = iterator.cls.findMethod("hasnext") != null
                    && FunctionBody.consumeAsBool(iterator.callMethod("hasnext"));
            long part = level < getDepth()
                    ? (hasNext ? PREFIX_MID_HAS_NEXT : PREFIX_MID_LAST)
                    : (hasNext ? PREFIX_END_HAS_NEXT : PREFIX_END_LAST);
            prefix.append(prefixParts[(int) part]);
        }
        return prefix + prefixParts[(int) PREFIX_RIGHT];
    }

    @Builtin(value = "setPostfix", flags = Flags.TENTATIVE)
    public void setPostfix(String postfix) {
        this.postfix = postfix;
    }

    @Builtin(value = "setPrefixPart", flags = Flags.TENTATIVE)
    public void setPrefixPart(long part, String value) {
        if (part < PREFIX_LEFT || part > PREFIX_RIGHT) {
            throw BuiltinErrors.newArgumentValueError(1, "must be a RecursiveTreeIterator::PREFIX_* constant");
        }
        prefixParts[(int) part] = value;
    }

    @Builtin(value = "getEntry", flags = Flags.TENTATIVE)
    public String getEntry() {
        Object value = getInnerValue();
        return value instanceof PhpArray ? "Array" : Values.toStr(value);
    }

    @Builtin(value = "getPostfix", flags = Flags.TENTATIVE)
    public String getPostfix() {
        return postfix;
    }
}
