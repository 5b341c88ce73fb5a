import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;

/**
 * Finds the files that hold a solution's helper classes. Its folder often has other solutions and
 * unfinished exercises too, so a file is taken only for a name that the compiler could not find.
 */
final class PivotHelpers
{
    private static final long MOST_BYTES = 16 << 20;
    private static final String WORD = "\\p{javaJavaIdentifierPart}";
    private static final Pattern DOTTED_NAME = Pattern.compile("[." + WORD + "]+");

    private final List<PivotSource> sources;

    /** Why the first class that was not found was not; null if there was none. */
    String cause;

    /** Helpers are added to `sources`. */
    PivotHelpers(List<PivotSource> sources)
    {
        this.sources = sources;
    }

    private boolean isNew(Path path) throws IOException
    {
        return sources.stream().noneMatch(source -> source.path.equals(path)) &&
            Files.isRegularFile(path) && Files.isReadable(path) && Files.size(path) <= MOST_BYTES;
    }

    private List<Path> newFilesIn(Path folder) throws IOException
    {
        List<Path> files = new ArrayList<>();
        if (Files.isDirectory(folder) && Files.isReadable(folder)) {
            try (Stream<Path> all = Files.list(folder)) {
                for (Path path : all.sorted().collect(Collectors.toList()))
                    if (path.toString().endsWith(".java") && isNew(path))
                        files.add(path);
            }
        }
        return files;
    }

    /** The folder of a package, as seen from a file whose own folders may follow its package. */
    private static Path folderOf(String prefix, PivotSource from) throws IOException
    {
        Path folder = from.path.getParent().toRealPath();
        if (prefix.equals(from.packagePrefix()))
            return from.path.getParent();
        Path own = Path.of(from.packagePrefix().replace('.', '/'));
        if (!from.packagePrefix().isEmpty() && folder.endsWith(own))
            for (int i = 0; i < own.getNameCount(); i++)
                folder = folder.getParent();
        return folder.resolve(prefix.replace('.', '/'));
    }

    private static boolean declares(PivotSource file, String prefix, String name) throws IOException
    {
        if (!file.original.contains(name) || !file.packagePrefix().equals(prefix))
            return false;
        for (Tree type : file.unit().getTypeDecls())
            if (type instanceof ClassTree && ((ClassTree)type).getSimpleName().contentEquals(name))
                return true;
        return false;
    }

    /** Adds NAME.java, or else the only file that declares the class and is not a solution. */
    private boolean addClass(String prefix, String name, PivotSource from) throws IOException
    {
        Path folder = folderOf(prefix, from), named = folder.resolve(name + ".java");
        if (isNew(named)) {
            PivotSource file = new PivotSource(named, named);
            if (!file.parses() || declares(file, prefix, name))
                return sources.add(file);
        }
        if (name.isEmpty() || Character.isLowerCase(name.charAt(0)))
            return false; // a misspelt variable is not worth reading the whole folder
        List<PivotSource> found = new ArrayList<>();
        for (Path path : newFilesIn(folder)) {
            PivotSource file = new PivotSource(path, path);
            if (declares(file, prefix, name) && !PivotTests.hasSolution(file))
                found.add(file);
        }
        if (found.size() > 1 && cause == null)
            cause = String.format("both %s and %s have a class %s: put the right one in %s.java",
                                  found.get(0).path.getFileName(), found.get(1).path.getFileName(),
                                  name, name);
        return found.size() == 1 && sources.add(found.get(0));
    }

    private static boolean isInJavaUtil(String name)
    {
        return Object.class.getResource("/java/util/" + name + ".class") != null;
    }

    /** `dotted` is such as Pose, Pose.Kind or grid.util.Pose. */
    private boolean addName(String dotted, PivotSource from) throws IOException
    {
        String[] parts = dotted.split("\\.", -1);
        List<String> visible = new ArrayList<>(List.of(from.packagePrefix()));
        for (ImportTree line : from.unit().getImports()) {
            String imported = line.getQualifiedIdentifier().toString();
            if (imported.endsWith(".*") && !line.isStatic())
                visible.add(imported.substring(0, imported.length() - 1));
        }
        for (String prefix : visible)
            if (addClass(prefix, parts[0], from))
                return true;
        String prefix = "";
        for (int i = 1; i < parts.length && !parts[i].isEmpty(); i++)
            if (addClass(prefix += parts[i - 1] + ".", parts[i], from))
                return true;
        return false;
    }

    /** Then the import says where the class is, and no file beside the solution is meant. */
    private static boolean isImported(String dotted, PivotSource from)
    {
        String first = Pattern.quote(dotted.split("\\.")[0]);
        return Pattern.compile("\\bimport\\s[^;]*\\." + first + "\\s*;")
            .matcher(from.original)
            .find();
    }

    private void explain(String dotted)
    {
        if (cause != null || dotted.contains("."))
            return;
        if (isInJavaUtil(dotted))
            cause = "it uses " + dotted + " without importing it: add `import java.util.*;`";
        else if (dotted.matches("\\p{Lu}.*\\p{Ll}.*"))
            cause = "the compiler cannot find " + dotted + ", and there is no " + dotted +
                    ".java of the same package beside the file";
    }

    /** Adds the files for the names that these errors miss. Returns whether it added any. */
    boolean addMissing(List<Diagnostic<?>> errors) throws IOException
    {
        int before = sources.size();
        Set<String> tried = new HashSet<>();
        cause = null;
        for (Diagnostic<?> error : errors) {
            if (!error.getCode().matches(
                    "compiler\\.err\\.(cant\\.resolve(\\.location)?|doesnt\\.exist)") ||
                error.getStartPosition() < 0)
                continue;
            PivotSource from = (PivotSource)error.getSource();
            Matcher name = DOTTED_NAME.matcher(from.original);
            name.region((int)error.getStartPosition(), from.original.length());
            if (!name.lookingAt() || name.group().startsWith(".") || isImported(name.group(), from))
                continue;
            // The error may be about the first part only, as in Grid.isFree(r, c).
            int end = (int)Math.min(name.end(), error.getEndPosition());
            if (tried.add(name.group()) && !addName(name.group(), from))
                explain(from.original.substring(name.start(), Math.max(name.start(), end)));
        }
        return sources.size() > before;
    }

    /**
     * Adds the files beside the solution that are named like a class of java.util which it uses.
     * For javac, such a Queue.java hides the Queue of `import java.util.*`.
     */
    boolean addOwnCollections() throws IOException
    {
        int before = sources.size();
        PivotSource solution = sources.get(0);
        for (Path path : newFilesIn(solution.path.getParent())) {
            String name = path.getFileName().toString().replaceFirst("\\.java$", "");
            if (isInJavaUtil(name) &&
                Pattern.compile("(?<!" + WORD + ")" + Pattern.quote(name) + "(?!" + WORD + ")")
                    .matcher(solution.original)
                    .find())
                sources.add(new PivotSource(path, path));
        }
        return sources.size() > before;
    }
}
