import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

/**
 * Compiles each file that it is given, alone, beside a judge's Pair. If its class has static void
 * methods of an int[], each is called on every array, in a class loader of its own.
 *
 * <p>A line of its output is the file, the method, what was thrown or the line of the first compile
 * error, and in Base64 what was printed.
 */
public class Referee {
    public static void main(String[] args) throws Exception {
        PrintStream report = System.out;
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        for (String file : List.of(args).subList(1, args.length)) {
            String name = file.replace(".java", "");
            Path classes = Files.createDirectory(Path.of(name));
            DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
            List<String> options = List.of("-d", name, "-proc:none");
            compiler.getTask(null, files, found, options, null, files.getJavaFileObjects(file, "Pair.java")).call();
            var error = found.getDiagnostics().stream().filter(one -> one.getKind() == Diagnostic.Kind.ERROR).findFirst();
            report.println(name + "\t\t" + error.map(one -> "" + one.getLineNumber()).orElse("") + "\t");
            if (!Files.exists(classes.resolve(name + ".class"))) continue;
            for (Method method : load(classes, name).getDeclaredMethods()) {
                boolean takesArray = List.of(method.getParameterTypes()).equals(List.of(int[].class));
                if (!takesArray || method.getReturnType() != void.class || method.isSynthetic()) continue;
                Method own = load(classes, name).getDeclaredMethod(method.getName(), int[].class);
                for (String nums : args[0].split(";")) report.println(name + "\t" + own.getName() + "\t" + call(own, nums));
            }
        }
    }

    static Class<?> load(Path classes, String name) throws Exception {
        return new URLClassLoader(new URL[] {classes.toUri().toURL()}).loadClass(name);
    }

    static String call(Method method, String nums) throws Exception {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, "UTF-8"));
        String thrown = "";
        method.setAccessible(true);
        try {
            method.invoke(null, Arrays.stream(nums.split(",")).mapToInt(Integer::parseInt).toArray());
        } catch (InvocationTargetException wrapper) {
            thrown = wrapper.getCause().getClass().getSimpleName();
        }
        return thrown + "\t" + Base64.getEncoder().encodeToString(printed.toByteArray());
    }
}
