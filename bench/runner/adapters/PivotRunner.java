import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * PivotRunner JAR SOURCE [LIBRARY...]: serves a solution in any language of the JVM over the runner
 * protocol (bench/runner/protocol.h).
 *
 * Messages quote the file SOURCE, unless the jar has its text as `source.txt`. A class that comes
 * from another file has that text as CLASS.helper. Each LIBRARY is a folder of the jar that holds
 * the language's own classes, which are loaded only once.
 *
 * With --classes before JAR, it only prints `class NAME` between two NULs for each class that has a
 * solution. The one that it would call comes first.
 */
public final class PivotRunner
{
    private static final long STACK_BYTES = 64L << 20;

    /** A fault, in the words of the protocol. */
    private static final class Fault extends Exception
    {
        private static final long serialVersionUID = 1;

        Fault(String words)
        {
            super(words, null, false, false);
        }
    }

    /** Each loader has its own copy of the solution's classes, and so fresh static fields. */
    private final class Loader extends ClassLoader
    {
        Loader()
        {
            super(ClassLoader.getPlatformClassLoader());
        }

        @Override protected Class<?> findClass(String name) throws ClassNotFoundException
        {
            byte[] bytes = classes.get(name);
            if (bytes == null && library == null)
                throw new ClassNotFoundException(name);
            return bytes == null ? library.loadClass(name)
                                 : defineClass(name, bytes, 0, bytes.length);
        }
    }

    private final Map<String, byte[]> classes = new TreeMap<>();
    private final List<int[][]> pool = new ArrayList<>();
    private final List<Long> answers = new ArrayList<>();
    private final Map<String, String[]> helperLines = new TreeMap<>();
    private String[] lines;
    private ClassLoader library;
    private String owner, loadError;
    private Entry warm;
    private long ns, needed;
    private final StringBuilder figures = new StringBuilder();
    private PivotMemory memory; // null unless this process measures memory

    private static String[] linesOf(byte[] text)
    {
        return new String(text, StandardCharsets.UTF_8).split("\r\n|\r|\n");
    }

    private void readJar(Path path, Path source, List<String> libraries) throws IOException
    {
        try (ZipFile jar = new ZipFile(path.toFile())) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                String name = entry.getName();
                if (isInAny(name, libraries))
                    continue;
                byte[] bytes = jar.getInputStream(entry).readAllBytes();
                String stem =
                    name.substring(0, Math.max(0, name.lastIndexOf('.'))).replace('/', '.');
                if (name.endsWith(".class"))
                    classes.put(stem, bytes);
                else if (name.endsWith(".helper"))
                    helperLines.put(stem, linesOf(bytes));
                else if (name.equals("source.txt"))
                    lines = linesOf(bytes);
            }
        }
        if (lines == null)
            lines = linesOf(Files.readAllBytes(source));
        if (!libraries.isEmpty())
            library = new URLClassLoader(new URL[] {path.toUri().toURL()},
                                         ClassLoader.getPlatformClassLoader());
    }

    private static boolean isInAny(String name, List<String> folders)
    {
        for (String folder : folders)
            if (name.startsWith(folder))
                return true;
        return false;
    }

    /** A class, and the solution that it declares or inherits. */
    private static final class Entry
    {
        final Class<?> type;
        final Method method;

        Entry(Class<?> type, Method method)
        {
            this.type = type;
            this.method = method;
        }
    }

    /** In a new copy of the named class; null if that has no solution that can be called. */
    private Entry solutionOf(String name)
    {
        try {
            Class<?> type = new Loader().loadClass(name);
            for (Class<?> from = type; from != null; from = from.getSuperclass()) {
                try {
                    Method method = from.getDeclaredMethod("solution", int[][].class);
                    method.setAccessible(true);
                    boolean callable =
                        Modifier.isStatic(method.getModifiers()) ||
                        !(Modifier.isAbstract(type.getModifiers()) || type.isAnonymousClass());
                    return callable ? new Entry(type, method) : null;
                } catch (NoSuchMethodException notHere) {
                    continue;
                }
            }
            return null;
        } catch (ClassNotFoundException | LinkageError | SecurityException thrown) {
            loadError = thrown.toString(); // as for a package whose name begins with `java.`
            return null;
        }
    }

    /** The judge calls the class Solution. Without one, a file is about its public class. */
    private int preference(String name, Class<?> type)
    {
        if (name.matches("(.*[.$])?Solution(\\$Companion)?"))
            return name.contains("$") ? 1 : 0;
        Class<?> outer = type.getEnclosingClass() == null ? type : type.getEnclosingClass();
        return (Modifier.isPublic(outer.getModifiers()) ? 2 : 4) + (outer == type ? 0 : 1);
    }

    private int lineOf(Class<?> type)
    {
        String declaration = ".*\\b(class|object|enum|interface)\\s+" +
                             Pattern.quote(type.getSimpleName()) + "\\b.*";
        int line = 0;
        while (line < lines.length && !lines[line].matches(declaration))
            line++;
        return line;
    }

    /** The classes that have a solution: the likeliest first, and then in the order of the file. */
    private List<String> candidates()
    {
        Map<String, Entry> found = new TreeMap<>();
        for (String name : classes.keySet()) {
            Entry entry = helperLines.containsKey(name) ? null : solutionOf(name);
            if (entry != null && !found.containsKey(name.replace("$Companion", "")))
                found.put(name, entry);
        }
        List<String> names = new ArrayList<>(found.keySet());
        if (names.size() < 2)
            return names;
        names.sort(Comparator.comparing((String name) -> preference(name, found.get(name).type))
                       .thenComparing(name -> lineOf(found.get(name).type)));
        String first = names.get(0), source = found.get(first).method.getDeclaringClass().getName();
        names.removeIf(name
                       -> !name.equals(first) &&
                              found.get(name).method.getDeclaringClass().getName().equals(source));
        return names;
    }

    private static Object instanceOf(Class<?> type) throws ReflectiveOperationException
    {
        boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor = inner ? type.getDeclaredConstructor(type.getEnclosingClass())
                                           : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return inner ? constructor.newInstance(instanceOf(type.getEnclosingClass()))
                     : constructor.newInstance();
    }

    /** The exception, and the last line of the solution that it passed through. */
    private Fault faultOf(Throwable thrown)
    {
        while (thrown.getCause() != null && (thrown instanceof InvocationTargetException ||
                                             thrown instanceof ExceptionInInitializerError))
            thrown = thrown.getCause();
        String words = thrown.toString();
        words = (thrown instanceof OutOfMemoryError ? "memory " : "crash ") +
                words.substring(0, Math.min(words.length(), 400));
        for (StackTraceElement frame : thrown.getStackTrace()) {
            int number = frame.getLineNumber();
            String[] text = helperLines.getOrDefault(frame.getClassName(), lines);
            if (classes.containsKey(frame.getClassName()) && number > 0 && number <= text.length)
                return new Fault(words + "\nat line " + number +
                                 (text == lines ? "" : " of " + frame.getFileName()) + ": " +
                                 text[number - 1].trim());
        }
        return new Fault(words);
    }

    private long call(Entry entry, int[][] board) throws Fault
    {
        Method method = entry.method;
        int[][] copy = new int[board.length][];
        for (int row = 0; row < board.length; row++)
            copy[row] = board[row].clone();
        Object value;
        if (memory != null)
            memory.start();
        try {
            Class<?> type = entry.type;
            Class.forName(type.getName(), true, type.getClassLoader());
            Object target = Modifier.isStatic(method.getModifiers()) ? null : instanceOf(type);
            Object[] arguments = {copy};
            long start = System.nanoTime();
            value = method.invoke(target, arguments);
            ns += System.nanoTime() - start;
            if (memory != null)
                needed = memory.need();
        } catch (NoSuchMethodException | InstantiationException noConstructor) {
            throw new Fault("build-error " + owner + " needs a constructor without arguments");
        } catch (ReflectiveOperationException | Error thrown) {
            throw faultOf(thrown);
        }
        if (value instanceof Number && ((Number)value).doubleValue() == ((Number)value).longValue())
            return ((Number)value).longValue();
        throw new Fault(method.getReturnType() == void.class ? "no-answer solution returns void"
                                                             : "no-answer it returned " + value +
                                                                   ", which is not a whole number");
    }

    private void solve(int first, int count, int rounds, boolean fresh) throws Fault
    {
        if (!fresh && warm == null)
            warm = solutionOf(owner);
        for (int round = 0; round < rounds; round++) {
            for (int i = 0; i < count; i++) {
                try {
                    long answer = call(fresh ? solutionOf(owner) : warm, pool.get(first + i));
                    if (round == 0)
                        answers.add(answer);
                    long before = answers.get(i);
                    if (answer != before)
                        throw new Fault("wrong " + before + " " + answer + " it answered " +
                                        before + ", and " + answer + " when called again");
                } catch (Fault fault) {
                    answers.subList(i, answers.size()).clear();
                    throw fault;
                }
            }
        }
    }

    private void measureEach(int first, int count) throws Fault
    {
        if (warm == null)
            warm = solutionOf(owner);
        for (int[][] board : pool.subList(first, first + count)) {
            long before = ns, answer = call(memory == null ? warm : solutionOf(owner), board);
            figures.append(' ').append(memory == null ? ns - before : needed);
            if (memory == null)
                answers.add(answer);
        }
    }

    private void readPool(BufferedReader requests, int count) throws IOException
    {
        pool.clear();
        while (pool.size() < count) {
            int[][] board = new int[Integer.parseInt(requests.readLine().split(" ")[0])][];
            for (int row = 0; row < board.length; row++) {
                String cells = requests.readLine();
                board[row] = new int[cells.length()];
                for (int col = 0; col < cells.length(); col++)
                    board[row][col] = cells.charAt(col) - '0';
            }
            pool.add(board);
        }
    }

    private String handle(String request, BufferedReader requests) throws IOException
    {
        String[] words = request.split(" ");
        int[] numbers = Arrays.stream(words).skip(1).mapToInt(Integer::parseInt).toArray();
        String fault = "";
        ns = 0;
        answers.clear();
        figures.setLength(0);
        try {
            if (words[0].equals("pool"))
                readPool(requests, numbers[0]);
            else if (words[0].equals("each") || words[0].equals("memory"))
                measureEach(numbers[0], numbers[1]);
            else
                solve(numbers[0], numbers[1], words[0].equals("run") ? numbers[2] : 1,
                      words[0].equals("check"));
        } catch (Fault found) {
            fault = " " + found.getMessage();
        }
        StringBuilder reply =
            new StringBuilder("done ").append(ns).append(" 0 ").append(answers.size());
        for (long answer : answers)
            reply.append(' ').append(answer);
        return reply.append(fault).toString();
    }

    private static void say(OutputStream replies, String line) throws IOException
    {
        System.out.flush();
        replies.write(line.replace('\n', '\t')
                          .replace('\0', ' ')
                          .concat("\n")
                          .getBytes(StandardCharsets.UTF_8));
    }

    private List<String> open(List<String> arguments) throws IOException
    {
        readJar(Path.of(arguments.get(0)), Path.of(arguments.get(1)),
                arguments.subList(2, arguments.size()));
        return candidates();
    }

    private void serve(List<String> arguments) throws IOException
    {
        OutputStream replies = new FileOutputStream("/dev/fd/4", true);
        BufferedReader requests = new BufferedReader(
            new InputStreamReader(new FileInputStream("/dev/fd/3"), StandardCharsets.ISO_8859_1));
        List<String> names = open(arguments);
        if (names.isEmpty() && loadError != null) {
            say(replies, "done 0 0 0 build-error " + loadError);
            return;
        }
        if (names.isEmpty()) {
            say(replies,
                "done 0 0 0 build-error no class in it has a method solution(int[][]), which in Kotlin is solution(board: Array<IntArray>)");
            return;
        }
        owner = names.get(0);
        if (System.getenv("PIVOT_MEMORY") != null)
            memory = new PivotMemory();
        say(replies, "pivot-runner 1 solution each".concat(memory == null ? "" : " memory"));
        for (String request; (request = requests.readLine()) != null;) {
            String reply = handle(request, requests);
            if (figures.length() > 0)
                say(replies, figures.insert(0, "figures").toString());
            say(replies, reply);
        }
    }

    public static void main(String[] arguments) throws IOException
    {
        if (arguments[0].equals("--classes")) {
            for (String name :
                 new PivotRunner().open(List.of(arguments).subList(1, arguments.length)))
                System.out.print("\0class " + name + "\0");
            System.out.flush();
            return;
        }
        Runnable serving = () ->
        {
            try {
                new PivotRunner().serve(List.of(arguments));
            } catch (IOException | RuntimeException | Error failure) {
                failure.printStackTrace();
                Runtime.getRuntime().halt(2);
            }
            Runtime.getRuntime().halt(0); // the solution may have left threads behind
        };
        new Thread(null, serving, "solution", STACK_BYTES).start();
    }
}
