package phpjvm.regex.charset;

/** A predicate on code points. Unicode classes are predicates because enumerating their members takes milliseconds. */
public interface CodePointPredicate {
    CodePointPredicate NONE = new Range(1, 0);
    CodePointPredicate ALL = new Range(0, Character.MAX_CODE_POINT);

    boolean contains(int c);

    record Range(int first, int last) implements CodePointPredicate {
        @Override
        public boolean contains(int c) {
            return c >= first && c <= last;
        }
    }

    record Complement(CodePointPredicate excluded) implements CodePointPredicate {
        @Override
        public boolean contains(int c) {
            return !excluded.contains(c);
        }
    }

    record Union(CodePointPredicate left, CodePointPredicate right) implements CodePointPredicate {
        @Override
        public boolean contains(int c) {
            return left.contains(c) || right.contains(c);
        }
    }
}
