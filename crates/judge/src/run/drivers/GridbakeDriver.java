import com.sun.management.OperatingSystemMXBean;
import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.reflect.*;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.function.Predicate;
import java.util.stream.*;
import javax.tools.*;

/** Compiles the file "solution", or serves its class. class.rs describes the protocol. */
public final class GridbakeDriver {
    private static final Path CLASSES = Paths.get("classes");
    // Made in advance, since there may be no memory left when they are needed.
    private static final byte[] LOST_THREAD = "lost-thread\n".getBytes();
    private static final byte[] OUT_OF_MEMORY = "out-of-memory\n".getBytes();
    private static final byte[] NO_FACT = {};

    public static void main(String[] arguments) throws Exception {
        if (arguments[0].equals("serve")) {
            serve(arguments[1], arguments[2]);
        } else if (compiles()) {
            examine(arguments[1], arguments[2]);
        } else {
            System.out.println("rejected");
        }
        System.exit(0);
    }

    /** Unlike javac, this lets a public class have any name, and a comment any bytes. */
    private static boolean compiles() throws IOException {
        String text = new String(Files.readAllBytes(Paths.get("solution")), StandardCharsets.UTF_8);
        JavaFileObject source = new SimpleJavaFileObject(URI.create("solution.java"), JavaFileObject.Kind.SOURCE) {
            @Override public CharSequence getCharContent(boolean ignoreErrors) { return text; }
            @Override public boolean isNameCompatible(String name, Kind kind) {
                return !name.equals("module-info") && !name.equals("package-info");
            }
        };
        Files.createDirectories(CLASSES);
        List<String> options = Arrays.asList("-d", CLASSES.toString(), "-nowarn", "-proc:none");
        return ToolProvider.getSystemJavaCompiler().getTask(null, null, null, options, null, Arrays.asList(source)).call();
    }

    /** Prints the contest's class, in any package, or else the one with a main method. Several if in doubt. */
    private static void examine(String className, String methodName) throws Exception {
        Map<String, byte[]> classes = readClasses();
        List<Class<?>> all = new ArrayList<>();
        Loader loader = new Loader(classes);
        for (String name : classes.keySet()) all.add(loader.loadClass(name));
        // A program may well be named after its problem.
        Predicate<Class<?>> isWanted = found -> !className.isEmpty() && found.getSimpleName().equals(className)
            && (!hasMain(found) || Stream.of(found.getDeclaredMethods()).anyMatch(method -> method.getName().equals(methodName)));
        boolean hasClass = all.stream().anyMatch(isWanted);
        all.removeIf(found -> !(hasClass ? isWanted.test(found) : hasMain(found)));
        all = hasClass ? mostProminent(all) : likeliestPrograms(all);
        System.out.println(hasClass ? "class" : "program");
        System.out.println(all.stream().map(Class::getName).collect(Collectors.joining(" ")));
    }

    private static List<Class<?>> mostProminent(List<Class<?>> all) {
        return preferring(preferring(all, found -> found.getEnclosingClass() == null), GridbakeDriver::isPublicOrMain);
    }

    private static boolean isPublicOrMain(Class<?> candidate) {
        return candidate.getSimpleName().equals("Main") || Modifier.isPublic(candidate.getModifiers());
    }

    /** A static main beats a helper's instance main, and an inherited one runs on the last class that inherits it. */
    private static List<Class<?>> likeliestPrograms(List<Class<?>> all) {
        Predicate<Class<?>> isHelper = found -> !declaresStaticMain(found) && !isPublicOrMain(found)
            && all.stream().anyMatch(other -> declaresStaticMain(other) && other.getEnclosingClass() != found);
        List<Class<?>> withoutHelpers = preferring(all, isHelper.negate());
        List<Class<?>> rivals = preferring(mostProminent(withoutHelpers), GridbakeDriver::declaresStaticMain);
        return preferring(rivals, found -> rivals.stream().noneMatch(heir ->
            heir != found && found.isAssignableFrom(heir) && launchedMain(heir).equals(launchedMain(found))));
    }

    private static boolean declaresStaticMain(Class<?> candidate) {
        return launchedMain(candidate).filter(main -> isStatic(main) && main.getDeclaringClass() == candidate).isPresent();
    }

    /** A main that is declared wrongly counts too, since the JVM then says what is wrong with it. */
    private static boolean hasMain(Class<?> candidate) {
        return launchedMain(candidate).isPresent() || !Modifier.isAbstract(candidate.getModifiers())
            && Stream.of(candidate.getDeclaredMethods()).anyMatch(method -> isMain(method, String[].class));
    }

    /** The method, declared or inherited, that the JVM would call if it were started on this class. */
    private static Optional<Method> launchedMain(Class<?> candidate) {
        List<Method> methods = new ArrayList<>(Arrays.asList(candidate.getMethods()));
        if (!hasInstanceMains()) {
            return methods.stream().filter(method -> isMain(method, String[].class) && isStatic(method)).findFirst();
        }
        for (Class<?> owner = candidate; owner != null; owner = owner.getSuperclass()) {
            methods.addAll(Arrays.asList(owner.getDeclaredMethods()));
        }
        return methods.stream()
            .filter(method -> isMain(method, String[].class) || isMain(method))
            .filter(method -> method.getReturnType() == void.class && !Modifier.isPrivate(method.getModifiers()))
            .max(Comparator.comparingInt(Method::getParameterCount))
            .filter(main -> isStatic(main) || canInstantiate(candidate));
    }

    private static boolean isMain(Method method, Class<?>... parameters) {
        return method.getName().equals("main") && Arrays.equals(method.getParameterTypes(), parameters);
    }

    private static boolean isStatic(Method method) {
        return Modifier.isStatic(method.getModifiers());
    }

    private static boolean canInstantiate(Class<?> candidate) {
        return !Modifier.isAbstract(candidate.getModifiers()) && Stream.of(candidate.getDeclaredConstructors())
            .anyMatch(constructor -> constructor.getParameterCount() == 0 && !Modifier.isPrivate(constructor.getModifiers()));
    }

    private static boolean hasInstanceMains() {
        return Double.parseDouble(System.getProperty("java.specification.version")) >= 25;
    }

    private static List<Class<?>> preferring(List<Class<?>> all, Predicate<Class<?>> isBetter) {
        List<Class<?>> better = all.stream().filter(isBetter).collect(Collectors.toList());
        return better.isEmpty() ? all : better;
    }

    private static Map<String, byte[]> readClasses() throws IOException {
        Map<String, byte[]> classes = new TreeMap<>();
        try (Stream<Path> files = Files.walk(CLASSES)) {
            for (Path file : files.filter(Files::isRegularFile).collect(Collectors.toList())) {
                String name = CLASSES.relativize(file).toString().replaceAll("\\.class$", "").replace('/', '.');
                classes.put(name, Files.readAllBytes(file));
            }
        }
        return classes;
    }

    private static void serve(String className, String methodName) throws Exception {
        BufferedReader requests = new BufferedReader(new FileReader(System.getenv("GRIDBAKE_REQUESTS")));
        PrintStream replies = new PrintStream(new FileOutputStream(System.getenv("GRIDBAKE_REPLIES")));
        Map<String, byte[]> classes = readClasses();
        OperatingSystemMXBean system = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> report(thrown, LOST_THREAD, replies));
        String reply = "end 0 0 0\n";
        while (true) {
            replies.write(reply.getBytes(StandardCharsets.UTF_8));
            String request = requests.readLine();
            if (request == null) return;
            try {
                long before = system.getProcessCpuTime();
                reply = encode(call(new Loader(classes).loadClass(className), methodName, request), methodName);
                reply += "end 0 0 " + (system.getProcessCpuTime() - before) / 1000 + "\n";
            } catch (Throwable thrown) {
                report(thrown instanceof InvocationTargetException ? thrown.getCause() : thrown, NO_FACT, replies);
                reply = "end 256 0 0\n";
            }
        }
    }

    private static void report(Throwable thrown, byte[] fact, PrintStream replies) {
        replies.write(fact, 0, fact.length);
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            if (cause instanceof OutOfMemoryError) replies.write(OUT_OF_MEMORY, 0, OUT_OF_MEMORY.length);
        }
        thrown.printStackTrace();
        // The judge shows the end of the output, and a trace can be long.
        System.err.println(thrown);
    }

    private static Object call(Class<?> solution, String methodName, String request) throws Exception {
        String[] fields = request.split(" ");
        Object[] numbers = new Object[fields.length];
        Class<?>[] types = new Class<?>[fields.length];
        for (int index = 0; index < fields.length; index++) {
            numbers[index] = Integer.valueOf(fields[index]);
            types[index] = int.class;
        }
        Constructor<?> constructor = solution.getDeclaredConstructor();
        Method method = solution.getDeclaredMethod(methodName, types);
        constructor.setAccessible(true);
        method.setAccessible(true);
        return method.invoke(constructor.newInstance(), numbers);
    }

    private static String encode(Object result, String methodName) {
        boolean wantsRows = methodName.equals("construct");
        if (!(wantsRows ? result instanceof String[] : result instanceof String)) {
            String found = result == null ? "null" : "a " + result.getClass().getSimpleName();
            return "invalid the method returned " + found + ", not a " + (wantsRows ? "String[]\n" : "String\n");
        }
        StringBuilder reply = new StringBuilder();
        for (String row : wantsRows ? (String[]) result : new String[] {(String) result}) {
            if (row == null) return "invalid the method returned a row that is null\n";
            reply.append("row ").append(row.replace("\\", "\\\\").replace("\n", "\\n")).append('\n');
        }
        return reply.append("returned\n").toString();
    }

    /** A JVM cannot fork, but a loader for each case gives it static fields of its own. */
    private static final class Loader extends ClassLoader {
        private final Map<String, byte[]> classes;

        Loader(Map<String, byte[]> classes) {
            super(ClassLoader.getSystemClassLoader().getParent());
            this.classes = classes;
        }

        @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] bytes = classes.get(name);
            if (bytes == null) throw new ClassNotFoundException(name);
            return defineClass(name, bytes, 0, bytes.length);
        }
    }
}
