import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;
import javax.tools.Diagnostic;

/**
 * Erases the unit tests from a solution's files, so that they compile without the test libraries.
 *
 * Nothing that `solution` may run is erased. That is decided by names alone: a member is in use if
 * its class is, and code that is in use has its name. A wrong guess can only leave too much in.
 */
final class PivotTests
{
    private static final Pattern LIBRARY = Pattern.compile(
        "(junit|org\\.(junit|assertj|hamcrest|mockito|testng|opentest4j|springframework\\."
        + "(boot\\.)?test)|com\\.google\\.common\\.truth|net\\.jqwik)(\\..*)?");
    private static final Set<String> JDK_ANNOTATIONS =
        Set.of("Override", "SuppressWarnings", "Deprecated", "SafeVarargs", "FunctionalInterface");
    private static final Set<String> OBJECT_METHODS =
        Set.of("equals", "hashCode", "toString", "clone", "finalize");
    private static final Set<String> TEST_SUPERCLASSES = Set.of("TestCase", "Assert", "Assertions");

    /** Names of classes and fields; methods as NAME/ARGUMENTS, and as NAME/ for any number. */
    private final Set<String> names = new HashSet<>();
    private final Set<Tree> inUse = new HashSet<>();
    private final List<PivotSource> sources;

    /** The first of the sources is the solution. */
    PivotTests(List<PivotSource> sources) throws IOException
    {
        this.sources = sources;
        for (int known = -1; known != inUse.size();) {
            known = inUse.size();
            for (PivotSource source : sources)
                for (Tree type : source.unit().getTypeDecls())
                    if (type instanceof ClassTree)
                        mark((ClassTree)type, source == sources.get(0));
        }
    }

    private static void forEach(Tree root, Consumer<Tree> action)
    {
        new TreeScanner<Void, Void>() {
            @Override public Void scan(Tree tree, Void unused)
            {
                if (tree != null)
                    action.accept(tree);
                return super.scan(tree, unused);
            }
        }.scan(root, null);
    }

    private static boolean contains(Tree root, Predicate<Tree> wanted)
    {
        boolean[] found = {false};
        forEach(root, tree -> found[0] |= wanted.test(tree));
        return found[0];
    }

    /** A test is often called solution too, but takes no board. */
    private static boolean isSolution(Tree tree)
    {
        if (!(tree instanceof MethodTree))
            return false;
        MethodTree method = (MethodTree)tree;
        return method.getName().contentEquals("solution") && method.getParameters().size() == 1 &&
            method.getParameters().get(0).getType().getKind() == Tree.Kind.ARRAY_TYPE;
    }

    static boolean hasSolution(PivotSource source) throws IOException
    {
        return contains(source.unit(), PivotTests::isSolution);
    }

    private static boolean namesLibrary(Tree tree)
    {
        return tree instanceof MemberSelectTree && LIBRARY.matcher(tree.toString()).matches();
    }

    static boolean hasTests(PivotSource source) throws IOException
    {
        return contains(source.unit(), PivotTests::namesLibrary);
    }

    private static String lastName(Tree tree)
    {
        return tree instanceof MemberSelectTree
            ? ((MemberSelectTree)tree).getIdentifier().toString()
            : String.valueOf(tree);
    }

    private static boolean isAnnotated(ModifiersTree modifiers)
    {
        return modifiers.getAnnotations().stream().anyMatch(
            annotation -> !JDK_ANNOTATIONS.contains(lastName(annotation.getAnnotationType())));
    }

    private void noteName(Tree tree)
    {
        if (tree instanceof IdentifierTree || tree instanceof MemberSelectTree)
            names.add(lastName(tree));
        if (tree instanceof MemberReferenceTree)
            names.add(((MemberReferenceTree)tree).getName() + "/");
        if (tree instanceof MethodInvocationTree) {
            MethodInvocationTree call = (MethodInvocationTree)tree;
            names.add(lastName(call.getMethodSelect()) + "/" + call.getArguments().size());
        }
    }

    private boolean mayBeCalled(MethodTree method, ClassTree owner)
    {
        String name = method.getName().toString();
        List<? extends VariableTree> parameters = method.getParameters();
        if (name.equals("<init>") || isSolution(method) || names.contains(name + "/") ||
            names.contains(name + "/" + parameters.size()) ||
            (names.contains(name) && parameters.toString().contains("...")))
            return true;
        // The JDK calls methods such as compareTo, whose names the solution never has.
        Tree superclass = owner.getExtendsClause();
        boolean inherits =
            !owner.getImplementsClause().isEmpty() ||
            (superclass != null && !TEST_SUPERCLASSES.contains(lastName(superclass)));
        Set<Modifier> flags = method.getModifiers().getFlags();
        return OBJECT_METHODS.contains(name) ||
            (inherits && !isAnnotated(method.getModifiers()) && !flags.contains(Modifier.STATIC) &&
             !flags.contains(Modifier.PRIVATE));
    }

    private void mark(ClassTree type, boolean inSolutionFile)
    {
        if (!names.contains(type.getSimpleName().toString()) &&
            !(inSolutionFile && contains(type, PivotTests::isSolution)))
            return;
        if (inUse.add(type)) {
            forEach(type.getExtendsClause(), this::noteName);
            type.getImplementsClause().forEach(parent -> forEach(parent, this::noteName));
        }
        for (Tree member : type.getMembers()) {
            if (member instanceof ClassTree)
                mark((ClassTree)member, inSolutionFile);
            else if (mayRun(member, type) && inUse.add(member))
                forEach(member, this::noteName);
        }
    }

    private boolean mayRun(Tree member, ClassTree owner)
    {
        if (member instanceof MethodTree)
            return mayBeCalled((MethodTree)member, owner);
        return !(member instanceof VariableTree) || isNamed((VariableTree)member) ||
            !isAnnotated(((VariableTree)member).getModifiers());
    }

    private boolean isNamed(VariableTree field)
    {
        return names.contains(field.getName().toString());
    }

    /** Calls `action` with every class and member that is not inside a method. */
    private static void forEachMember(List<? extends Tree> members, Consumer<Tree> action)
    {
        for (Tree member : members) {
            action.accept(member);
            if (member instanceof ClassTree)
                forEachMember(((ClassTree)member).getMembers(), action);
        }
    }

    /** Erases the libraries' imports and the methods with @Test or the like. True if it did. */
    boolean eraseMarked() throws IOException
    {
        boolean erased = false;
        for (PivotSource source : sources) {
            if (!hasTests(source))
                continue;
            List<Tree> parts = new ArrayList<>();
            for (ImportTree line : source.unit().getImports())
                if (namesLibrary(line.getQualifiedIdentifier()))
                    parts.add(line);
            forEachMember(source.unit().getTypeDecls(), member -> {
                if (member instanceof MethodTree && !inUse.contains(member) &&
                    isAnnotated(((MethodTree)member).getModifiers()))
                    parts.add(member);
            });
            source.erase(parts);
            erased |= !parts.isEmpty();
        }
        return erased;
    }

    /** What can go to remove this error; null if the solution may need it. */
    Tree erasableFor(Diagnostic<?> error) throws IOException
    {
        PivotSource source = (PivotSource)error.getSource();
        return erasableAt(error.getPosition(), source, source.unit().getTypeDecls());
    }

    private Tree erasableAt(long position, PivotSource source, List<? extends Tree> members)
    {
        Tree member =
            members.stream().filter(m -> source.covers(m, position)).findFirst().orElse(null);
        if (member == null || !inUse.contains(member))
            return member;
        ModifiersTree modifiers;
        if (member instanceof ClassTree) {
            ClassTree type = (ClassTree)member;
            if (source.covers(type.getExtendsClause(), position))
                return TEST_SUPERCLASSES.contains(lastName(type.getExtendsClause()))
                    ? type.getExtendsClause()
                    : null;
            if (!source.covers(type.getModifiers(), position))
                return erasableAt(position, source, type.getMembers());
            modifiers = type.getModifiers();
        } else if (member instanceof VariableTree) {
            VariableTree field = (VariableTree)member;
            if (!isNamed(field) && source.covers(field.getType(), position))
                return field;
            modifiers = field.getModifiers();
        } else if (member instanceof MethodTree) {
            modifiers = ((MethodTree)member).getModifiers();
        } else {
            return null;
        }
        for (AnnotationTree annotation : modifiers.getAnnotations()) {
            Tree name = annotation.getAnnotationType();
            if (source.covers(annotation, position) && !JDK_ANNOTATIONS.contains(lastName(name)) &&
                (name instanceof IdentifierTree || namesLibrary(name)))
                return annotation;
        }
        return null;
    }

    /** In a file that had tests, erases what has an error and is not in use. True if it did. */
    boolean eraseFailing(PivotSource source, List<Diagnostic<?>> errors) throws IOException
    {
        List<Tree> parts = new ArrayList<>();
        for (Diagnostic<?> error : errors) {
            Tree part = error.getSource() == source ? erasableFor(error) : null;
            if (part != null && !parts.contains(part))
                parts.add(part);
        }
        source.erase(parts);
        return !parts.isEmpty();
    }
}
