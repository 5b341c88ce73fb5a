import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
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
 * PivotBuilder JAR NAME FILE: compiles the solution in FILE into a jar for PivotRunner. NAME is its
 * true path, by which messages call it and its helper classes are found.
 *
 * For each helper file it prints `helper PATH`, between two NULs.
 */
public final class PivotBuilder
{
    private static final int SOURCE_HAS_ERRORS = 65;
    private static final List<String> OPTIONS =
        List.of("-g", "-nowarn", "-proc:none", "-Xmaxerrs", "10000", "-XDshould-stop.ifError=FLOW");

    private final List<PivotSource> sources = new ArrayList<>();
    private final Set<PivotSource> withTests = new HashSet<>();
    private final PivotHelpers helpers = new PivotHelpers(sources);
    private final Map<String, ByteArrayOutputStream> classes = new TreeMap<>();
    private final Map<String, FileObject> sourceOfClass = new HashMap<>();

    private PivotBuilder(PivotSource solution)
    {
        sources.add(solution);
    }

    static List<Diagnostic<?>> errorsIn(DiagnosticCollector<JavaFileObject> problems)
    {
        List<Diagnostic<?>> errors = new ArrayList<>(problems.getDiagnostics());
        errors.removeIf(problem -> problem.getKind() != Diagnostic.Kind.ERROR);
        return errors;
    }

    private JavaFileManager inMemory(StandardJavaFileManager files)
    {
        return new ForwardingJavaFileManager<JavaFileManager>(files) {
            @Override
            public JavaFileObject getJavaFileForOutput(Location where, String name,
                                                       JavaFileObject.Kind kind, FileObject source)
            {
                sourceOfClass.put(name, source);
                return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
                    @Override public OutputStream openOutputStream()
                    {
                        return classes.computeIfAbsent(name, key -> new ByteArrayOutputStream());
                    }
                };
            }
        };
    }

    /** Returns the errors. */
    private List<Diagnostic<?>> compile() throws IOException
    {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null);
        files.setLocation(StandardLocation.CLASS_PATH, List.of());
        DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
        classes.clear();
        boolean fine =
            compiler.getTask(null, inMemory(files), problems, OPTIONS, null, sources).call();
        List<Diagnostic<?>> errors = errorsIn(problems);
        if (!fine && errors.isEmpty())
            throw new IOException("the compiler failed without an error");
        return errors;
    }

    /** Erases tests or adds helpers. Returns whether it is worth compiling again. */
    private boolean repair(List<Diagnostic<?>> errors) throws IOException
    {
        helpers.cause = null;
        for (PivotSource source : sources) {
            if (!source.parses())
                return false;
            if (PivotTests.hasTests(source))
                withTests.add(source);
        }
        PivotTests tests = new PivotTests(sources);
        if (tests.eraseMarked())
            return true;
        // Only the solution's own code may call for a helper: @Test does not mean Test.java.
        List<Diagnostic<?>> needed = new ArrayList<>();
        for (Diagnostic<?> error : errors)
            if (!withTests.contains(error.getSource()) || tests.erasableFor(error) == null)
                needed.add(error);
        if (helpers.addMissing(needed))
            return true;
        boolean erased = false;
        for (PivotSource source : withTests)
            erased |= tests.eraseFailing(source, errors);
        return erased;
    }

    private List<Diagnostic<?>> compileAndRepair() throws IOException
    {
        List<Diagnostic<?>> errors = compile();
        while (!errors.isEmpty() && repair(errors))
            errors = compile();
        return errors;
    }

    /** See toolchains/build_causes.h. */
    private String causeOf(Diagnostic<?> error)
    {
        if (error.getCode().equals("compiler.err.illegal.char") &&
            error.getMessage(null).matches("(?s).*\\\\u(00a0|200b|3000).*"))
            return "it has a special space, as code copied from a web page may; replace it by an ordinary one";
        if (withTests.contains(error.getSource()) &&
            error.toString().matches("(?s).*\\b([Aa]ssert[A-Z]\\w*|Assert(ions)?|fail)\\b.*"))
            return "code that `solution` may run uses the test library, which pivot does not have";
        return helpers.cause;
    }

    /** Returns the messages if it does not compile, and otherwise null. */
    private String build() throws IOException
    {
        List<Diagnostic<?>> errors = compileAndRepair();
        if (errors.isEmpty())
            return null;
        String cause = causeOf(errors.get(0));
        StringBuilder messages = new StringBuilder(cause == null ? "" : "cause: " + cause + "\n");
        errors.forEach(error -> messages.append(error).append('\n'));
        return helpers.addOwnCollections() && compileAndRepair().isEmpty() ? null
                                                                           : messages.toString();
    }

    private static void add(ZipOutputStream jar, String name, byte[] bytes) throws IOException
    {
        jar.putNextEntry(new ZipEntry(name));
        jar.write(bytes);
    }

    /** PivotRunner says what the entries are. */
    private void write(Path path) throws IOException
    {
        try (ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(path))) {
            add(jar, "source.txt", sources.get(0).original.getBytes(StandardCharsets.UTF_8));
            for (String name : classes.keySet()) {
                add(jar, name + ".class", classes.get(name).toByteArray());
                PivotSource source = (PivotSource)sourceOfClass.get(name);
                if (source != sources.get(0))
                    add(jar, name + ".helper", source.original.getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    private static void print(PrintStream to, String text) throws IOException
    {
        to.write(text.getBytes(StandardCharsets.UTF_8));
        to.flush();
    }

    public static void main(String[] arguments) throws IOException
    {
        PivotBuilder builder =
            new PivotBuilder(new PivotSource(Path.of(arguments[1]), Path.of(arguments[2])));
        String messages = builder.build();
        if (messages != null) {
            print(System.err, messages);
            System.exit(SOURCE_HAS_ERRORS);
        }
        builder.write(Path.of(arguments[0]));
        for (PivotSource helper : builder.sources.subList(1, builder.sources.size()))
            print(System.out, "\0helper " + helper.path + "\0");
    }
}
