import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * PivotBuilder JAR NAME FILE...: compiles each FILE into the jar. Messages call it NAME.
 *
 * It compiles in memory, so that a public class need not be named like its file.
 */
public final class PivotBuilder
{
    private static final int SOURCE_HAS_ERRORS = 65;

    private PivotBuilder()
    {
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

    private static JavaFileObject source(Path path, String text)
    {
        return new SimpleJavaFileObject(path.toUri(), JavaFileObject.Kind.SOURCE) {
            @Override public CharSequence getCharContent(boolean lenient)
            {
                return text;
            }

            @Override public boolean isNameCompatible(String name, Kind wanted)
            {
                return !name.endsWith("-info");
            }
        };
    }

    private static JavaFileManager collector(StandardJavaFileManager files,
                                             Map<String, ByteArrayOutputStream> classes)
    {
        return new ForwardingJavaFileManager<JavaFileManager>(files) {
            @Override
            public JavaFileObject getJavaFileForOutput(Location where, String name,
                                                       JavaFileObject.Kind kind, FileObject sibling)
            {
                return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
                    @Override public OutputStream openOutputStream()
                    {
                        return classes.computeIfAbsent(name, key -> new ByteArrayOutputStream());
                    }
                };
            }
        };
    }

    private static void add(ZipOutputStream jar, String name, byte[] bytes) throws IOException
    {
        jar.putNextEntry(new ZipEntry(name));
        jar.write(bytes);
    }

    /** Adds the file's classes to the jar, and returns its text. Exits if it does not compile. */
    private static String compile(Path name, Path path, ZipOutputStream jar) throws IOException
    {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null);
        files.setLocation(StandardLocation.CLASS_PATH, List.of());
        Map<String, ByteArrayOutputStream> classes = new TreeMap<>();
        StringWriter messages = new StringWriter();
        String text = decode(Files.readAllBytes(path));
        List<String> options = List.of("-g", "-nowarn", "-proc:none");
        if (!compiler
                 .getTask(messages, collector(files, classes), null, options, null,
                          List.of(source(name, text)))
                 .call()) {
            System.err.write(messages.toString().getBytes(StandardCharsets.UTF_8));
            System.err.flush();
            System.exit(SOURCE_HAS_ERRORS);
        }
        for (Map.Entry<String, ByteArrayOutputStream> made : classes.entrySet())
            add(jar, made.getKey() + ".class", made.getValue().toByteArray());
        return text;
    }

    public static void main(String[] arguments) throws IOException
    {
        try (ZipOutputStream jar =
                 new ZipOutputStream(Files.newOutputStream(Path.of(arguments[0])))) {
            String text = "";
            for (int i = 1; i < arguments.length; i += 2)
                text = compile(Path.of(arguments[i]), Path.of(arguments[i + 1]), jar);
            add(jar, "source.txt", text.getBytes(StandardCharsets.UTF_8));
        }
    }
}
