import java.lang.reflect.*;
import java.net.URI;
import java.nio.file.*;
import java.util.*;
import java.util.regex.*;
import java.util.stream.*;

/**
 * Writes www/runner/java/library/jdk-names.txt. Run it from the project's root, with the newest JDK.
 *
 * <p>A line has the name of a class. For one of our library's it goes on with the members, other
 * than those that a class of ours above it has. A method with overloads has their count after a star.
 */
public class JdkNames {
    static final Path LIBRARY = Path.of("www/runner/java/library");
    static final List<String> PACKAGES = List.of(
        "java.lang", "java.io", "java.math", "java.util", "java.util.concurrent",
        "java.util.concurrent.atomic", "java.util.function", "java.util.regex", "java.util.stream");

    public static void main(String[] args) throws Exception {
        Map<String, Class<?>> classes = new TreeMap<>(Map.of("Entry", Map.Entry.class));
        for (String name : PACKAGES)
            for (Class<?> type : classesOf(name)) classes.put(type.getSimpleName(), type);
        Map<Class<?>, Set<String>> ours = new HashMap<>();
        for (String name : libraryClasses())
            if (classes.containsKey(name)) ours.put(classes.get(name), membersOf(classes.get(name)));

        List<String> lines = new ArrayList<>();
        classes.forEach((name, type) -> {
            Set<String> members = new TreeSet<>(ours.getOrDefault(type, Set.of()));
            ours.forEach((other, inherited) -> {
                if (other != type && other.isAssignableFrom(type))
                    members.removeIf(member -> inherited.contains(member) && !member.startsWith("new()"));
            });
            lines.add((name + " " + String.join(" ", members)).trim());
        });
        Files.write(LIBRARY.resolve("jdk-names.txt"), lines);
    }

    static Set<String> libraryClasses() throws Exception {
        Set<String> names = new HashSet<>();
        for (String file : List.of("lang.java", "util.java", "streams.java")) {
            Matcher found = Pattern.compile("(?:class|interface) ([A-Z]\\w*)").matcher(Files.readString(LIBRARY.resolve(file)));
            while (found.find()) names.add(found.group(1));
        }
        return names;
    }

    static List<Class<?>> classesOf(String name) throws Exception {
        Path folder = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules/java.base", name.replace('.', '/'));
        List<Class<?>> classes = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path path : files.toList()) {
                String file = path.getFileName().toString();
                if (!file.matches("\\w+\\.class")) continue;
                Class<?> type = Class.forName(name + "." + file.replace(".class", ""), false, null);
                if (Modifier.isPublic(type.getModifiers())) classes.add(type);
            }
        }
        return classes;
    }

    static Set<String> membersOf(Class<?> type) {
        Map<String, Set<List<Class<?>>>> overloads = new HashMap<>();
        List<Executable> callables = new ArrayList<>(List.of(type.getConstructors()));
        callables.addAll(List.of(type == Object.class ? type.getDeclaredMethods() : type.getMethods()));
        for (Executable callable : callables) {
            if (Modifier.isPrivate(callable.getModifiers())) continue;
            String name = callable instanceof Method ? callable.getName() : "new";
            overloads.computeIfAbsent(name + "()", key -> new HashSet<>()).add(List.of(callable.getParameterTypes()));
        }
        Set<String> members = new HashSet<>();
        overloads.forEach((name, all) -> members.add(all.size() > 1 ? name + "*" + all.size() : name));
        for (Field field : type.getFields()) members.add(field.getName());
        for (Class<?> inner : type.getClasses()) members.add(inner.getSimpleName());
        return members;
    }
}
