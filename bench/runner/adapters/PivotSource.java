import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** A Java file in memory, whose public class need not be named like it. */
final class PivotSource extends SimpleJavaFileObject
{
    final Path path;
    final String original;
    private final StringBuilder text;
    private CompilationUnitTree unit;
    private SourcePositions positions;
    private boolean parses;

    /** Messages call it `path`, wherever its `content` is. */
    PivotSource(Path path, Path content) throws IOException
    {
        super(path.toUri(), Kind.SOURCE);
        this.path = path;
        original = decode(Files.readAllBytes(content));
        text = new StringBuilder(original);
    }

    /** Korean editors save as CP949, often without declaring it. */
    private static String decode(byte[] bytes)
    {
        for (String encoding : List.of("UTF-8", "MS949")) {
            try {
                String text = Charset.forName(encoding)
                                  .newDecoder()
                                  .decode(ByteBuffer.wrap(bytes))
                                  .toString();
                return text.startsWith("\uFEFF") ? text.substring(1) : text;
            } catch (CharacterCodingException | IllegalArgumentException notThisOne) {
                continue;
            }
        }
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }

    @Override public String getCharContent(boolean lenient)
    {
        return text.toString();
    }

    @Override public boolean isNameCompatible(String name, Kind wanted)
    {
        return !name.endsWith("-info");
    }

    /** The syntax tree of the text as it is now, as far as it parses. */
    CompilationUnitTree unit() throws IOException
    {
        if (unit == null) {
            DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
            JavacTask task = (JavacTask)ToolProvider.getSystemJavaCompiler().getTask(
                null, null, problems, List.of("-proc:none"), null, List.of(this));
            unit = task.parse().iterator().next();
            positions = Trees.instance(task).getSourcePositions();
            parses = PivotBuilder.errorsIn(problems).isEmpty();
        }
        return unit;
    }

    boolean parses() throws IOException
    {
        unit();
        return parses;
    }

    /** With a dot after it; empty for the unnamed package. */
    String packagePrefix() throws IOException
    {
        return unit().getPackageName() == null ? "" : unit.getPackageName() + ".";
    }

    boolean covers(Tree part, long position)
    {
        return part != null && positions.getStartPosition(unit, part) <= position &&
            position < positions.getEndPosition(unit, part);
    }

    /** Overwrites these parts of unit() with spaces, so that the rest keeps its line and column. */
    void erase(List<Tree> parts)
    {
        for (Tree part : parts) {
            int start = (int)positions.getStartPosition(unit, part);
            int end = (int)positions.getEndPosition(unit, part);
            String before = text.substring(0, start).stripTrailing();
            if (before.endsWith("extends") && part.getKind() != Tree.Kind.CLASS)
                start = before.length() - "extends".length();
            for (int i = start; i < end; i++)
                if (!Character.isWhitespace(text.charAt(i)))
                    text.setCharAt(i, ' ');
        }
        if (!parts.isEmpty())
            unit = null;
    }
}
