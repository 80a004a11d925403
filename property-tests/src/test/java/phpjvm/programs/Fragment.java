package phpjvm.programs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A node of a generated program's syntax tree.
 *
 * @param template PHP with a {@link #HOLE} for each child; a block has none, and lists its children
 */
record Fragment(Sort sort, String template, List<Fragment> children) {
    static final String HOLE = "<>";

    static Fragment createLeaf(Sort sort, String text) {
        return new Fragment(sort, text, List.of());
    }

    static Fragment createBlock(List<Fragment> statements) {
        return new Fragment(Sort.BLOCK, "", statements);
    }

    String toSource() {
        if (sort == Sort.BLOCK) return children.stream().map(Fragment::toSource).collect(Collectors.joining("\n"));
        String[] pieces = template.split(HOLE, -1);
        StringBuilder text = new StringBuilder(pieces[0]);
        for (int i = 0; i < children.size(); i++)
            text.append(children.get(i).toSource()).append(pieces[i + 1]);
        return text.toString();
    }

    /** Returns the trees that differ from this one by one simplification, largest reduction first. */
    Stream<Fragment> getSimplifications() {
        Stream<Fragment> direct = sort == Sort.BLOCK
                ? replaceEachChild(
                        i -> Stream.concat(Stream.of(List.of()), children.get(i).getNestedBlocks()))
                : Stream.concat(
                        Stream.of(createLeaf(sort, sort.simplest)),
                        getDescendants().filter(descendant -> sort.canBeReplacedBy(descendant.sort)));
        return Stream.concat(
                direct,
                replaceEachChild(i -> children.get(i).getSimplifications().map(List::of)));
    }

    private Stream<List<Fragment>> getNestedBlocks() {
        if (sort == Sort.DECLARATION) return Stream.empty();
        return children.stream().filter(child -> child.sort == Sort.BLOCK).map(Fragment::children);
    }

    private Stream<Fragment> getDescendants() {
        return children.stream().flatMap(child -> Stream.concat(Stream.of(child), child.getDescendants()));
    }

    private Stream<Fragment> replaceEachChild(IntFunction<Stream<List<Fragment>>> replacements) {
        return IntStream.range(0, children.size())
                .boxed()
                .flatMap(i -> replacements.apply(i).map(replacement -> {
                    List<Fragment> changed = new ArrayList<>(children.subList(0, i));
                    changed.addAll(replacement);
                    changed.addAll(children.subList(i + 1, children.size()));
                    return new Fragment(sort, template, changed);
                }));
    }
}
