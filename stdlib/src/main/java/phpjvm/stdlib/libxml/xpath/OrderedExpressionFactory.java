package phpjvm.stdlib.libxml.xpath;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jaxen.JaxenException;
import org.jaxen.expr.DefaultXPathFactory;
import org.jaxen.expr.Expr;
import org.jaxen.expr.LocationPath;
import org.jaxen.expr.Step;
import org.jaxen.expr.UnionExpr;
import org.jaxen.saxpath.Axis;
import phpjvm.stdlib.libxml.tree.DocumentOrder;
import phpjvm.stdlib.libxml.tree.Node;

/** Replaces Jaxen's paths and unions, whose sort is quadratic in the number of siblings, by ones that use {@link DocumentOrder}. */
// The expressions are never serialized, and Jaxen's interfaces still require the deprecated simplify().
@SuppressWarnings({"serial", "deprecation"})
final class OrderedExpressionFactory extends DefaultXPathFactory {
    @Override
    public LocationPath createRelativeLocationPath() {
        return new OrderedPath(false);
    }

    @Override
    public LocationPath createAbsoluteLocationPath() {
        return new OrderedPath(true);
    }

    @Override
    public UnionExpr createUnionExpr(Expr left, Expr right) {
        return new OrderedUnion(left.simplify(), right.simplify());
    }

    private static final class OrderedPath implements LocationPath {
        private final boolean absolute;
        private final List<Step> steps = new ArrayList<>();

        OrderedPath(boolean absolute) {
            this.absolute = absolute;
        }

        @Override
        public void addStep(Step step) {
            steps.add(step);
        }

        @Override
        public List<Step> getSteps() {
            return steps;
        }

        @Override
        public boolean isAbsolute() {
            return absolute;
        }

        @Override
        public String getText() {
            return steps.stream().map(Step::getText).collect(Collectors.joining("/", absolute ? "/" : "", ""));
        }

        @Override
        public Expr simplify() {
            steps.forEach(Step::simplify);
            return this;
        }

        @Override
        public Object evaluate(org.jaxen.Context context) throws JaxenException {
            List<Node> start = XPathEvaluator.toNodes(context.getNodeSet());
            List<?> nodes = absolute && !start.isEmpty() ? List.of(start.getFirst().document) : start;
            org.jaxen.Context stepContext = new org.jaxen.Context(context.getContextSupport());
            boolean ordered = true;
            for (Step step : steps) {
                int axis = step.getAxis();
                boolean isForward = axis != Axis.ANCESTOR
                        && axis != Axis.ANCESTOR_OR_SELF
                        && axis != Axis.PRECEDING
                        && axis != Axis.PRECEDING_SIBLING;
                ordered = nodes.size() <= 1 ? isForward : ordered && (axis == Axis.ATTRIBUTE || axis == Axis.SELF);
                stepContext.setNodeSet(nodes);
                nodes = step.evaluate(stepContext);
            }
            return ordered ? nodes : DocumentOrder.sortNodes(XPathEvaluator.toNodes(nodes));
        }
    }

    private record OrderedUnion(Expr left, Expr right) implements UnionExpr {
        @Override
        public Expr getLHS() {
            return left;
        }

        @Override
        public Expr getRHS() {
            return right;
        }

        @Override
        public String getOperator() {
            return "|";
        }

        @Override
        public String getText() {
            return left.getText() + " | " + right.getText();
        }

        @Override
        public Expr simplify() {
            return this;
        }

        @Override
        public Object evaluate(org.jaxen.Context context) throws JaxenException {
            // A path expression replaces the node-set of the context that it receives.
            List<Node> nodes = XPathEvaluator.toNodes(left.evaluate(context.duplicate()));
            nodes.addAll(XPathEvaluator.toNodes(right.evaluate(context.duplicate())));
            return DocumentOrder.sortNodes(nodes);
        }
    }
}
